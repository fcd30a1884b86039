use crate::rules::prelude::*;

rule! {
    code: "sdk-parameter-in-body",
    level: Warning,
    summary: "A body that went over HTTP holds a parameter that only SDKs take",
    why: "The SDKs turn `betas`, `user_profile_id` and `workspace_id` into headers. The API does not define them as \
          fields. In an SDK, only the beta client moves `betas`.",
    help: "Send it as a header: `anthropic-beta` for `betas`.",
    sources: [BetaHeaders, Sdk],
    api_errors: ["betas: Extra inputs are not permitted"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(body) = conversation.body.node.filter(|_| conversation.envelope.on_wire) else { return };
    for (key, value) in body.members() {
        if matches!(key.as_str(), Some("betas" | "user_profile_id" | "workspace_id")) {
            report!(out, value, "`{key}` is an SDK parameter, but was sent in the body");
        }
    }
}

examples! {
    fails: [json!({ "request": {
        "url": "https://api.anthropic.com/v1/messages",
        "headers": { "anthropic-version": "2023-06-01" },
        "body": request(json!({ "betas": ["context-1m-2025-08-07"] })),
    } })],
    passes: [request(json!({ "betas": ["context-1m-2025-08-07"] }))],
}
