use crate::rules::prelude::*;

rule! {
    code: "authorization-unsafe",
    level: Error,
    basis: Policy,
    summary: "A plan relies on `allowed_callers`, or on nothing, to authorize calls",
    why: "`allowed_callers` only steers the model: a direct call can still arrive. turnlint's policy accepts only \
          a check in the tool.",
    help: "Authorize each call in the tool itself, and state `in-tool`.",
    sources: [Programmatic],
    check: Plan(check),
}

fn check(plan: &Plan, _: &Conversation, out: &mut Reporter) {
    for (tool, means) in plan.setting(&["authorization"]).into_iter().flat_map(Node::members) {
        if means.is("allowed_callers") || means.is("none") {
            report!(out, means, "`{means}` does not authorize calls of `{tool}`");
        }
    }
}

examples! {
    fails: [plan([code_tool(), programmatic_tool()], json!({ "authorization": { "get_fare": "allowed_callers" } }))],
    passes: [plan([code_tool(), programmatic_tool()], json!({ "authorization": { "get_fare": "in-tool" } }))],
}
