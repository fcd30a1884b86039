#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::prelude::*;

rule! {
    code: "resumption-request-changed",
    level: Error,
    summary: "A request that resumes by token differs from the one that paused",
    why: "Only limits, streaming, the service tier, caching, the thread, MCP tokens and the container's id may change.",
    help: "Send the same request, with the token and the complete blocks added.",
    sources: [Resumption, Sdk],
    api_errors: ["resumption_request_changed"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let body = &conversation.body;
    // What may change after a refusal or with fallbacks is not known.
    let resumes = body.resumption.is_some_and(|setting| setting.get("token").is_some()) && body.fallbacks.is_none();
    let Some(earlier) = conversation.earlier.filter(|earlier| resumes && earlier.is_resumable()) else { return };
    // A thread's own rules cover the same ground.
    if conversation.continues_thread() {
        return;
    }
    for (name, node) in conversation.settings_changed_since(earlier).filter(|(name, _)| *name != "cache_control") {
        report!(out, node, "`{name}` differs from the request that paused")
            .related_at(earlier.place.clone(), "paused here");
    }
}

examples! {
    fails: [resumed(json!({ "resumption": { "type": "enabled", "token": "rt_01" }, "output_config": { "effort": "low" } }))],
    passes: [resumed(json!({ "resumption": { "type": "enabled", "token": "rt_01" }, "max_tokens": 8192, "stream": true }))],
}
