//! Turns that span several requests: `pause_turn`, and server calls that wait beside client calls.

mod continuation_tools_changed;
mod mixed_turn_extra_content;
mod pause_taken_as_final;
mod pause_unbounded;
mod pause_with_client_call;
mod turn_paused;
mod waiting_result_not_first;
mod waiting_tool_undeclared;

family! {
    FAMILY = "continuation",
    applies: |conversation| {
        conversation.involves_server_tools() || conversation.pauses() > 0 || conversation.earlier.is_some()
    },
    rules: [
        waiting_tool_undeclared,
        mixed_turn_extra_content,
        waiting_result_not_first,
        turn_paused,
        pause_taken_as_final,
        pause_unbounded,
        pause_with_client_call,
        continuation_tools_changed,
    ],
}
