use crate::catalog::shapes::plan::GOVERNANCE;
use crate::catalog::shapes::{Field, Type};
use crate::rules::prelude::*;

rule! {
    code: "governance-in-request",
    level: Error,
    basis: Policy,
    summary: "A governance key stands in a plan's request",
    why: "The request is sent to the API, which defines no such field, and the policy is not in force there.",
    help: "Move it into `governance`.",
    sources: [ApiRef],
    check: Plan(check),
}

fn check(_: &Plan, request: &Conversation, out: &mut Reporter) {
    let holders = request.body.node.into_iter().chain(request.tools.all.iter().map(|tool| tool.node));
    for (key, _) in holders.flat_map(Node::members).filter(|(key, _)| key.as_str().is_some_and(is_governance)) {
        report!(out, key, "`{key}` is governance, but stands in the request");
    }
}

fn is_governance(name: &str) -> bool {
    let holds = |field: &Field| matches!(field.ty, Type::Object(inner) if inner.field(name).is_some());
    matches!(name, "governance" | "activation")
        || GOVERNANCE.field(name).is_some()
        || GOVERNANCE.fields.iter().any(holds)
}

examples! {
    fails: [
        with(plan([search_tool()], json!({})), json!({ "request": with(declaring([search_tool()]), json!({ "zdr": true })) })),
    ],
    passes: [plan([search_tool()], json!({}))],
}
