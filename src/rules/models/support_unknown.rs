use crate::rules::prelude::*;

rule! {
    code: "support-unknown",
    level: Gap,
    summary: "No source says whether the model or platform supports a feature",
    why: "The guides that were read are older than the model, or leave the platform out.",
    help: "Ask the Models API for the model's `capabilities`, or try one request.",
    sources: [ToolReference],
    check: Elsewhere,
}

pub(super) fn report(node: Node, who: &str, what: &str, out: &mut Reporter) {
    report!(out.under(&RULE), node, "no source says whether {who} supports {what}").about(what);
}

examples! {
    fails: [request(json!({ "model": "claude-opus-5-6", "tools": [search_tool()] }))],
    passes: [
        request(json!({ "model": "claude-opus-5", "tools": [search_tool()] })),
        request(json!({ "model": "claude-opus-5-6", "tools": [client_tool()] })),
    ],
}
