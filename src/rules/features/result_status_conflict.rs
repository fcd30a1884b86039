#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::prelude::*;

rule! {
    code: "result-status-conflict",
    level: Error,
    summary: "A result has both `status` and `is_error`",
    why: "They cannot be sent together, even when they agree. Some SDKs write `is_error: false` on every result.",
    help: "Drop `is_error`; `status: \"failed\"` means the same as `is_error: true`.",
    sources: [Sdk],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for block in conversation.blocks_of(BlockKind::ToolResult) {
        if let Some(flag) = block.node.get("status").and(block.node.get("is_error")) {
            report!(out, flag, "`is_error` cannot be sent beside `status`")
                .fix(Unsafe, "Let `status` alone say it")
                .remove(flag);
        }
    }
}

examples! {
    fails: [newer(chat([client_tool()], [
        assistant([client_call("toolu_1")]),
        user([with(client_result("toolu_1"), json!({ "status": "completed", "is_error": false }))]),
    ]))],
    passes: [newer(chat([client_tool()], [
        assistant([client_call("toolu_1")]),
        user([with(client_result("toolu_1"), json!({ "status": "failed" }))]),
    ]))],
}
