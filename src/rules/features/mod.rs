//! Features that change what is legal: system messages, async tools, threads, resumption, compaction and fallback.

mod async_result_not_allowed;
mod compaction_block_misplaced;
mod compaction_request_invalid;
mod fallback_replay_wrong;
mod result_status_conflict;
mod resumption_request_changed;
mod resumption_token_missing;
mod system_message_invalid;
mod system_message_misplaced;
mod thread_already_continued;
mod thread_content_resent;
mod thread_pause_interrupted;
mod thread_setting_changed;
mod thread_unsupported;
mod tool_change_invalid;
mod wait_tool_missing;

use super::prelude::*;

family! {
    SYSTEM_MESSAGES = "system-messages",
    applies: |conversation| {
        conversation.has(BlockKind::ToolAddition)
            || conversation.has(BlockKind::ToolRemoval)
            || conversation.turns.iter().any(|turn| turn.role == Role::System)
    },
    rules: [system_message_misplaced, system_message_invalid, tool_change_invalid],
}

family! {
    ASYNC_TOOLS = "async-tools",
    applies: |conversation| conversation.async_feature().is_some(),
    rules: [wait_tool_missing, async_result_not_allowed, result_status_conflict],
}

family! {
    THREADS = "threads",
    applies: |conversation| conversation.body.thread.is_some(),
    rules: [
        thread_content_resent,
        thread_setting_changed,
        thread_pause_interrupted,
        thread_already_continued,
        thread_unsupported,
    ],
}

family! {
    RESUMPTION = "resumption",
    applies: |conversation| conversation.body.resumption.is_some(),
    rules: [resumption_token_missing, resumption_request_changed],
}

family! {
    COMPACTION = "compaction",
    applies: |conversation| conversation.body.compaction.is_some() || conversation.has(BlockKind::Compaction),
    rules: [compaction_request_invalid, compaction_block_misplaced],
}

family! {
    FALLBACK = "fallback",
    applies: |conversation| conversation.has(BlockKind::Fallback),
    rules: [fallback_replay_wrong],
}

#[cfg(not(target_arch = "wasm32"))]
mod samples {
    use crate::rules::examples::*;

    /// The request, on a model that has all of these features.
    pub fn newer(request: Value) -> Value {
        with(request, json!({ "model": "claude-opus-5" }))
    }

    pub fn system(content: impl Into<Value>) -> Value {
        json!({ "role": "system", "content": content.into() })
    }

    pub fn adding(definition: Value) -> Value {
        json!({ "type": "tool_addition", "tool": { "type": "tool_definition", "definition": definition } })
    }

    pub fn running(id: &str) -> Value {
        with(client_result(id), json!({ "status": "running", "content": "Started." }))
    }

    /// The exchange that opens a thread, whose response has the id `msg_01`.
    pub fn thread_opened(content: impl Into<Value>, stop_reason: &str) -> Value {
        let opening = with(declaring([search_tool(), client_tool()]), json!({ "thread": { "type": "create" } }));
        exchange(opening, response(content, stop_reason))
    }

    pub fn thread_continued(messages: impl Into<Value>) -> Value {
        request(
            json!({ "thread": { "type": "continue", "previous_message_id": "msg_01" }, "messages": messages.into() }),
        )
    }

    /// A turn that pauses with resumption on, then the request that goes on with these fields.
    pub fn resumed(fields: Value) -> Value {
        let enabled = json!({ "model": "claude-opus-5", "resumption": { "type": "enabled" } });
        let first = with(declaring([search_tool()]), enabled.clone());
        let second = with(with(chat([search_tool()], [assistant([search_call("srvtoolu_1")])]), enabled), fields);
        json!([exchange(first, response([search_call("srvtoolu_1")], "pause_turn")), unanswered(second)])
    }
}
