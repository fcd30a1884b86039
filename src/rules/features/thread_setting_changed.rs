#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::prelude::*;

rule! {
    code: "thread-setting-changed",
    level: Error,
    summary: "A request changes a setting that is fixed for its thread",
    why: "The model, thinking, tool choice, output settings, MCP servers, skills and betas are fixed when the thread is \
          created, and every request must repeat them.",
    help: "Send the same value, or replay the whole conversation on a new thread.",
    sources: [Threads],
    api_errors: ["thread_fingerprint_mismatch"],
    check: Conversation(check),
}

#[rustfmt::skip]
const FIXED: &[&str] = &[
    "model", "tool_choice", "thinking", "mcp_servers", "context_management", "output_config", "container",
    "cache_control", "betas", "fallbacks",
];

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(earlier) = conversation.earlier.filter(|_| conversation.continues_thread()) else { return };
    for (name, node) in conversation.settings_changed_since(earlier).filter(|(name, _)| FIXED.contains(name)) {
        let finding = report!(out, node, "`{name}` differs from the value that the thread was created with");
        finding.related_at(earlier.place.clone(), "the response that this continues");
    }
}

examples! {
    fails: [json!([
        thread_opened([text("At 07:15.")], "end_turn"),
        unanswered(with(thread_continued([ask()]), json!({ "tool_choice": { "type": "none" } }))),
    ])],
    passes: [json!([
        thread_opened([text("At 07:15.")], "end_turn"),
        unanswered(with(thread_continued([ask()]), json!({ "max_tokens": 64, "container": "container_01" }))),
    ])],
}
