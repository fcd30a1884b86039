//! Calls and results that do not pair up.

mod block_in_wrong_role;
mod call_id_repeated;
mod call_id_reused;
mod call_pending;
mod partners;
mod result_repeated;
mod server_call_answered_by_client;
mod server_call_as_tool_use;
mod server_call_failed;
mod server_call_unanswered;
mod server_input_lost;
mod server_result_orphaned;
mod server_result_overdue;
mod server_result_wrong_type;
mod tool_result_not_first;
mod tool_result_orphaned;
mod tool_use_unanswered;

use crate::catalog::ToolFamily;
use crate::conversation::{Call, Conversation};

family! {
    FAMILY = "pairing",
    applies: |conversation| !conversation.calls.is_empty() || !conversation.answers.is_empty(),
    rules: [
        tool_use_unanswered,
        tool_result_orphaned,
        tool_result_not_first,
        result_repeated,
        call_id_repeated,
        call_id_reused,
        block_in_wrong_role,
        server_call_unanswered,
        server_result_overdue,
        server_result_orphaned,
        server_result_wrong_type,
        server_call_answered_by_client,
        server_call_as_tool_use,
        server_input_lost,
        server_call_failed,
        call_pending,
    ],
}

/// A sentence for messages about code that the user never asked for, or nothing.
pub(super) fn filtering_note(conversation: &Conversation, call: Option<&Call>) -> &'static str {
    let tools = &conversation.tools;
    let is_about_code = call.is_none_or(|call| call.from_code || call.family() == Some(ToolFamily::CodeExecution));
    if is_about_code && tools.filter_dynamically && !tools.declare_code_execution {
        ". This code run comes from dynamic filtering: the web tool runs code although no code execution tool is declared"
    } else {
        ""
    }
}
