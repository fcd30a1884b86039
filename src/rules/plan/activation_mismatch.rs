use crate::plan::{Activation, identity};
use crate::rules::prelude::*;

rule! {
    code: "activation-mismatch",
    level: Error,
    basis: Policy,
    summary: "The activation does not fit the request's tools",
    why: "A reviewer reads the activation as the plan's scope, so turnlint's policy allows no server tool outside \
          it.",
    help: "Declare the tool that the activation is about.",
    sources: [],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let Some(activation) = policy.plan.activation().filter(|_| policy.planned.is_none()) else { return };
    let id = activation.id;
    let is_whole_plan = !policy.plan.is_trace && conversation.tools.are_known;
    let finding = match (activation.first_outsider(conversation), policy.plan.root.get("activation")) {
        (Some(tool), _) => report!(out, tool.node, "activation `{id}` does not cover `{}`", identity(tool)),
        (None, Some(node)) if is_whole_plan && !activation.is_used_by(conversation) => {
            report!(out, node, "the request has no tool that activation `{id}` is about")
        }
        _ => return,
    };
    if let Some(fitting) = Activation::fitting(conversation) {
        finding.help(format!("Set `activation` to `{}`.", fitting.id));
    }
}

examples! {
    fails: [
        with(plan([search_tool(), fetch_tool()], json!({})), json!({ "activation": "web-search-tool" })),
        with(plan([code_tool()], json!({})), json!({ "activation": "programmatic-tool-calling" })),
    ],
    passes: [with(plan([search_tool(), client_tool()], json!({})), json!({ "activation": "web-search-tool" }))],
}
