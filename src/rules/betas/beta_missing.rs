use super::{Need, strictest};
use crate::catalog::betas;
use crate::fix::quote;
use crate::rules::Finding;
use crate::rules::prelude::*;

rule! {
    code: "beta-missing",
    level: Error,
    summary: "A beta feature is used without its header",
    why: "Without the header the API does not know the field, tool or block, and refuses it as unknown. Gateways often \
          drop the header, and history that holds beta blocks needs it on every later request.",
    help: "Add the value to `anthropic-beta`, or to `betas` in an SDK call.",
    sources: [BetaHeaders, Sdk],
    api_errors: [
        "mcp_servers: Extra inputs are not permitted",
        "context_management: Extra inputs are not permitted",
        "block_binding: Extra inputs are not permitted",
        "clear_at: Extra inputs are not permitted",
        "Input tag 'advisor_20260301' found",
        "Input tag 'mcp_toolset' found",
    ],
    check: Elsewhere,
}

/// The needs that turn on a field's value, which the shapes do not hold.
pub(super) fn note_values<'a>(conversation: &Conversation<'a>, unmet: &mut Vec<Need<'a>>) {
    let body = &conversation.body;
    let display = body.thinking.and_then(|thinking| thinking.get("display"));
    let mut note = |node: Option<Node<'a>>, beta, feature| {
        node.into_iter().for_each(|node| Need { beta, node, feature }.note(conversation, unmet));
    };
    note(body.speed.filter(|speed| speed.is("fast")), betas::FAST_MODE, "speed: fast");
    note(display.filter(|display| display.is("updates")), betas::DISPLAY_UPDATES, "display: updates");
    note(display.filter(|display| display.is("titles")), betas::DISPLAY_TITLES, "display: titles");
    let credit = body.fallback_credit_token.filter(|token| token.is_object());
    note(credit, betas::FALLBACK_CREDIT_OBJECT, "fallback_credit_token");
}

pub(super) fn report(conversation: &Conversation, unmet: &[Need], out: &mut Reporter) {
    for Need { beta, node, feature } in strictest(unmet) {
        let is_certain = !betas::UNCERTAIN.contains(beta);
        let needs = if is_certain { "needs" } else { "may need" };
        let finding = report!(out, *node, "`{feature}` {needs} the beta `{}`, which is not sent", beta[0]);
        finding.about(beta[0]).level(if is_certain { Level::Error } else { Level::Warning });
        offer_to_send(finding, conversation, beta[0]);
        if let Some(sent) = conversation.body.betas.or(conversation.envelope.headers) {
            finding.related(sent, "the betas that are sent");
        }
    }
}

/// Adds the beta wherever the input shows the others.
fn offer_to_send(finding: &mut Finding, conversation: &Conversation, beta: &str) {
    const TITLE: &str = "Send the beta";
    let Conversation { body, envelope, .. } = conversation;
    if let Some(list) = body.betas.or(body.anthropic_beta).filter(|list| list.is_array()) {
        finding.fix(Safe, TITLE).append(list, &quote(beta));
    } else if let Some(header) = envelope.betas.iter().rev().find_map(|&(_, header)| header) {
        finding.fix(Safe, TITLE).replace_text(header, &[header.text(), ",", beta].concat());
    } else if let Some(headers) = envelope.headers.filter(|headers| headers.is_object() && envelope.betas.is_empty()) {
        finding.fix(Safe, TITLE).set(headers, "anthropic-beta", &quote(beta));
    } else if let Some(planned) = body.node.filter(|_| conversation.is_plan()) {
        finding.fix(Safe, TITLE).append_to(planned, "betas", &quote(beta));
    }
}

examples! {
    fails: [
        request(json!({ "betas": [], "tools": [with(tool("advisor_20260301"), json!({ "model": "claude-opus-5" }))] })),
        request(json!({
            "betas": ["interleaved-thinking-2025-05-14"],
            "mcp_servers": [{ "type": "url", "name": "fares", "url": "https://mcp.example.com" }],
            "tools": [{ "type": "mcp_toolset", "mcp_server_name": "fares" }],
        })),
        request(json!({ "betas": [], "speed": "fast" })),
    ],
    passes: [
        request(json!({ "betas": ["advisor-tool-2026-03-01"], "tools": [with(tool("advisor_20260301"), json!({ "model": "claude-opus-5" }))] })),
        request(json!({ "betas": [], "tools": [search_tool(), code_tool()], "mcp_servers": [] })),
        request(json!({ "thread": { "type": "create" } })),
    ],
}
