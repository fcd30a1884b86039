#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::prelude::*;

rule! {
    code: "resumption-token-missing",
    level: Error,
    summary: "A paused response is continued with resumption on, but without its token",
    why: "With resumption enabled, only the token in `stop_details.resumption` can continue a response.",
    help: "Send it as `resumption.token`, or disable resumption.",
    sources: [Sdk, Resumption],
    api_errors: ["resumption_token_required"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some(setting) = conversation.body.resumption.filter(|_| conversation.lacks_resumption_token()) {
        report!(out, setting, "this request continues a paused response, but has no `resumption.token`");
    }
}

examples! {
    fails: [resumed(json!({}))],
    passes: [
        resumed(json!({ "resumption": { "type": "enabled", "token": "rt_01" } })),
        resumed(json!({ "resumption": { "type": "disabled" } })),
        newer(request(json!({ "resumption": { "type": "enabled" } }))),
    ],
}
