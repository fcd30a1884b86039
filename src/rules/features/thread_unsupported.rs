use crate::rules::prelude::*;

rule! {
    code: "thread-unsupported",
    level: Error,
    summary: "A thread is combined with something that threads do not support",
    why: "Threads do not go with token counting, compaction, or any context edit but one that keeps all thinking.",
    help: "Remove it, or send the whole conversation without `thread`.",
    sources: [Threads],
    api_errors: ["thread_unsupported_request"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let body = &conversation.body;
    let mut edits = body.context_management.into_iter().flat_map(|management| management.list("edits"));
    for (node, what) in [
        (body.thread.filter(|_| conversation.envelope.counts_tokens), "token counting"),
        (body.compaction, "compaction"),
        (edits.find(|&edit| !keeps_all_thinking(edit)), "this context edit"),
    ] {
        node.into_iter().for_each(|node| _ = report!(out, node, "a thread cannot be combined with {what}"));
    }
}

fn keeps_all_thinking(edit: Node) -> bool {
    edit.tag() == Some("clear_thinking_20251015")
        && edit.get("keep").is_some_and(|keep| keep.is("all") || keep.tag() == Some("all"))
}

examples! {
    fails: [request(json!({ "thread": { "type": "create" }, "context_management": { "edits": [{ "type": "clear_tool_uses_20250919" }] } }))],
    passes: [request(json!({
        "thread": { "type": "create" },
        "thinking": { "type": "adaptive" },
        "context_management": { "edits": [{ "type": "clear_thinking_20251015", "keep": "all" }] },
    }))],
}
