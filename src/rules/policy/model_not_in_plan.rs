use crate::plan::{is_same_model, uses};
use crate::rules::prelude::*;

rule! {
    code: "model-not-in-plan",
    level: Error,
    basis: Policy,
    summary: "Traffic uses a model that its plan does not list",
    why: "By turnlint's policy a plan is an allow-list. It covers fallback and advisor models, which see the whole \
          conversation too.",
    help: "Use a planned model, or add this one to `governance.models`.",
    sources: [],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let plan = policy.plan;
    if policy.planned.is_none() && !(plan.is_trace && plan.setting(&["models"]).is_some()) {
        return;
    }
    let planned = policy.planned.map(uses::models).unwrap_or_default();
    for (node, id) in uses::models(conversation).into_iter().chain(stand_in(conversation)) {
        let advises = is_advisor(conversation, node);
        let may_serve = |&(node, _): &(Node, &str)| advises || !policy.planned.is_some_and(|it| is_advisor(it, node));
        let named = planned.iter().copied().filter(may_serve).map(|(_, id)| id);
        if !named.chain(plan.listed("models").filter_map(Node::as_str)).any(|listed| is_same_model(listed, id)) {
            let role = if advises { "advisor " } else { "" };
            report!(out, node, "the plan does not list the {role}model `{id}`").about(id);
        }
    }
    let leaves_choice = |request: &Conversation| request.body.fallbacks.is_some_and(Node::is_string);
    if let Some(fallbacks) = conversation.body.fallbacks.filter(|_| leaves_choice(conversation))
        && !policy.planned.is_some_and(leaves_choice)
    {
        report!(out, fallbacks, "`fallbacks` leaves the choice of model to the API, and the plan does not");
    }
}

fn is_advisor(request: &Conversation, model: Node) -> bool {
    request.tools.of(ToolFamily::Advisor).any(|tool| tool.node.contains(model))
}

/// The model that answered after a fallback. Otherwise a reply only names the request's model, maybe by another id.
fn stand_in<'a>(conversation: &Conversation<'a>) -> Option<(Node<'a>, &'a str)> {
    let reply = conversation.reply?.node;
    conversation.blocks_of(BlockKind::Fallback).find(|block| block.in_reply)?;
    reply.get("model").zip(reply.str("model"))
}

examples! {
    fails: [held(plan([search_tool()], json!({})), [request(json!({ "model": "claude-opus-5" }))])],
    passes: [
        held(plan([search_tool()], json!({ "models": ["claude-opus-5"] })), [request(json!({ "model": "claude-opus-5" }))]),
    ],
}
