use crate::rules::prelude::*;

rule! {
    code: "sampling-removed",
    level: Error,
    summary: "`temperature`, `top_p` or `top_k` is set where it has been removed",
    why: "API version 2026-10-21 refuses all three with any value. Under older versions, models from 4.7 on refuse any \
          but the default.",
    help: "Leave the field out.",
    sources: [Migration, Deprecations],
    api_errors: ["is deprecated for this model", "temperature: Extra inputs", "top_p: Extra inputs", "top_k: Extra inputs"],
    check: Conversation(check),
}

/// In thousandths. A `top_p` from here up is taken for the default.
const DEFAULT_TOP_P: i64 = 990;

fn check(conversation: &Conversation, out: &mut Reporter) {
    let body = &conversation.body;
    for (name, node, default_from) in
        [("temperature", body.temperature, 1000), ("top_p", body.top_p, DEFAULT_TOP_P), ("top_k", body.top_k, i64::MAX)]
    {
        let Some(node) = node else { continue };
        if conversation.has_newest_version() {
            report!(out, node, "API version 2026-10-21 refuses `{name}`")
                .fix(Unsafe, "Remove the setting")
                .remove(node);
        } else if let Some(model) = conversation.envelope.model.filter(|model| model.generation >= 47)
            && node.as_thousandths().is_some_and(|value| (0..default_from).contains(&value))
        {
            report!(out, node, "`{}` refuses a `{name}` other than the default", model.id)
                .fix(Unsafe, "Remove the setting")
                .remove(node);
        }
    }
}

examples! {
    fails: [
        request(json!({ "model": "claude-opus-4-7", "temperature": 0 })),
        json!({ "request": { "headers": { "anthropic-version": "2026-10-21" }, "body": request(json!({ "temperature": 1 })) } }),
    ],
    passes: [request(json!({ "temperature": 0 })), request(json!({ "model": "claude-opus-4-7", "temperature": 1 }))],
}
