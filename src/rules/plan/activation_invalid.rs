use crate::catalog::shapes::plan::ACTIVATIONS;
use crate::rules::prelude::*;
use crate::suggest::one_of;

rule! {
    code: "activation-invalid",
    level: Error,
    basis: Policy,
    summary: "A plan does not name exactly one of the seven activations",
    why: "turnlint's policy has each plan say which tool family it is about.",
    help: "Name one activation; `server-tools` covers any mix.",
    sources: [],
    check: Elsewhere,
}

pub(super) fn report(activation: Option<Node>, plan: Node, out: &mut Reporter) {
    let finding = match activation {
        Some(activation) => report!(out, activation, "`{activation}` is not exactly one activation"),
        None => report!(out, plan, "the plan has no `activation`"),
    };
    finding.help(format!("Set `activation` to {}.", one_of(ACTIVATIONS)));
}

examples! {
    fails: [
        with(plan([search_tool()], json!({})), json!({ "activation": ["web-search-tool", "web-fetch-tool"] })),
        with(plan([search_tool()], json!({})), json!({ "activation": null })),
    ],
    passes: [with(plan([search_tool()], json!({})), json!({ "activation": "web-search-tool" }))],
}
