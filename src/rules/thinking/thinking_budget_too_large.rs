use crate::rules::prelude::*;

rule! {
    code: "thinking-budget-too-large",
    level: Error,
    summary: "The thinking budget is not below `max_tokens`",
    why: "Thinking counts towards `max_tokens`, so the budget must leave room for an answer.",
    help: "Raise `max_tokens`, or lower `budget_tokens`.",
    sources: [Thinking, Sdk],
    api_errors: ["`max_tokens` must be greater than `thinking.budget_tokens`"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let body = &conversation.body;
    let thinking = body.thinking.filter(|thinking| thinking.tag() == Some("enabled"));
    let Some((budget, limit)) = thinking.and_then(|thinking| thinking.get("budget_tokens")).zip(body.max_tokens) else {
        return;
    };
    // With interleaved thinking the budget is for the whole turn, which has many model calls.
    let is_interleaved = conversation.envelope.has_beta(&["interleaved-thinking-2025-05-14"]) == Some(true);
    if budget.as_integer().zip(limit.as_integer()).is_some_and(|(budget, limit)| budget >= limit) && !is_interleaved {
        report!(out, budget, "the thinking budget of {budget} is not below `max_tokens`")
            .related(limit, "`max_tokens`");
    }
}

examples! {
    fails: [request(json!({ "max_tokens": 2048, "thinking": { "type": "enabled", "budget_tokens": 2048 } }))],
    passes: [request(json!({ "max_tokens": 2049, "thinking": { "type": "enabled", "budget_tokens": 2048 } }))],
}
