use super::requirement::{first_server_tool, first_tool, is_not_false, runs_code, unmet};
use crate::rules::prelude::*;

rule! {
    code: "continuation-state-lost",
    level: Error,
    basis: Policy,
    summary: "A plan does not keep the tools or the container across continuations",
    why: "A waiting call resumes only if its tool is sent again, and waiting code only in its container. \
          turnlint's policy has the plan commit to both.",
    help: "Make the loop keep it, and set the key to `true`.",
    sources: [ServerTools, Programmatic],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let code = first_tool(conversation, runs_code).map(|tool| tool.node);
    for (tool, key) in [(first_server_tool(conversation), "resend_tools"), (code, "keep_container")] {
        if let Some(place) = tool.and_then(|tool| unmet(policy, tool, &["continuation", key], &is_not_false)) {
            report!(out, place, "the plan needs `continuation.{key}: true`");
        }
    }
}

examples! {
    fails: [
        plan([search_tool()], json!({ "continuation": { "max_pause_turns": 5, "resend_tools": false } })),
        plan([tool("web_search_20260209")], json!({ "continuation": { "max_pause_turns": 5, "resend_tools": true } })),
    ],
    passes: [plan([search_tool()], json!({ "continuation": { "max_pause_turns": 5, "resend_tools": true } }))],
}
