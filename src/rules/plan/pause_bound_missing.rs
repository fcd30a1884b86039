use super::requirement::{first_server_tool, unmet};
use crate::rules::prelude::*;

rule! {
    code: "pause-bound-missing",
    level: Error,
    basis: Policy,
    summary: "A plan with a server tool does not bound `pause_turn`",
    why: "A continued turn can pause again, and each round costs tokens. The API sets no bound; turnlint's policy \
          needs one.",
    help: "Set `governance.continuation.max_pause_turns` to the number at which your loop stops.",
    sources: [ServerTools, StopReasons],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let Some(tool) = first_server_tool(conversation) else { return };
    if let Some(place) = unmet(policy, tool, &["continuation", "max_pause_turns"], &|_| true) {
        report!(out, place, "the plan does not state `continuation.max_pause_turns`");
    }
}

examples! {
    fails: [plan([search_tool()], json!({ "continuation": { "resend_tools": true } }))],
    passes: [plan([search_tool()], json!({}))],
}
