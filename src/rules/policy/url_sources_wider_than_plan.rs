use crate::plan::selection::Selection;
use crate::rules::prelude::*;

rule! {
    code: "url-sources-wider-than-plan",
    level: Error,
    basis: Policy,
    summary: "Web fetch takes URLs from a source that its plan rules out",
    why: "Each source is a way for untrusted text to choose what is fetched. By turnlint's policy traffic adds \
          none.",
    help: "Send the plan's `url_sources`. A key that is left out means `all`.",
    sources: [WebFetch],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    for (tool, planned) in policy.pairs(conversation).into_iter().filter(|(tool, _)| tool.is(ToolFamily::WebFetch)) {
        for key in ["user_input", "client_tool_results", "server_tool_results"] {
            let [own, bound] = [tool.node, planned.node].map(|node| node.at(&["url_sources", key]));
            if let Some(extra) = Selection::of_url_source(own).beyond(&Selection::of_url_source(bound)) {
                report!(out, own.unwrap_or(tool.node), "`url_sources.{key}` admits {extra} beyond the plan's");
            }
        }
    }
}

examples! {
    fails: [
        held(
            plan([with(fetch_tool(), json!({ "url_sources": { "client_tool_results": { "type": "none" } } }))], json!({})),
            [declaring([fetch_tool()])],
        ),
    ],
    passes: [
        held(
            plan([fetch_tool()], json!({})),
            [declaring([with(fetch_tool(), json!({ "url_sources": { "client_tool_results": { "type": "none" } } }))])],
        ),
    ],
}
