use crate::rules::prelude::*;
use crate::suggest::one_of;

rule! {
    code: "thinking-type-unsupported",
    level: Error,
    summary: "The model does not take this type of thinking",
    why: "Models before 4.6 lack `adaptive`, those from 4.7 on lack `enabled`, and the newest cannot turn thinking off.",
    help: "Use a type that the model takes, or leave `thinking` out.",
    sources: [Thinking, Errors],
    api_errors: ["thinking.type.* is not supported for this model", "adaptive thinking is not supported on this model"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(node) = conversation.body.thinking.and_then(|thinking| thinking.get("type")) else { return };
    let Some(model) = conversation.envelope.model.filter(|model| !model.thinking_types.is_empty()) else { return };
    if let Some(kind @ ("adaptive" | "enabled" | "disabled" | "between_tools")) = node.as_str()
        && !model.thinking_types.contains(&kind)
    {
        report!(out, node, "`{}` takes thinking of type {}, not `{kind}`", model.id, one_of(model.thinking_types));
    }
}

examples! {
    fails: [
        request(json!({ "model": "claude-opus-5", "max_tokens": 4096, "thinking": { "type": "enabled", "budget_tokens": 2048 } })),
        request(json!({ "model": "claude-haiku-4-5", "thinking": { "type": "adaptive" } })),
        request(json!({ "model": "claude-sonnet-5-5", "thinking": { "type": "disabled" } })),
    ],
    passes: [request(json!({ "model": "claude-sonnet-5-5", "thinking": { "type": "between_tools" } }))],
}
