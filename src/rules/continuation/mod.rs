//! Turns that span several requests: `pause_turn`, and server calls that wait beside client calls.

mod continuation_tools_changed;
mod mixed_turn_extra_content;
mod pause_taken_as_final;
mod pause_unbounded;
mod pause_with_client_call;
mod turn_paused;
mod waiting_result_not_first;
mod waiting_tool_undeclared;

use super::Family;

pub static FAMILY: Family = Family {
    name: "continuation",
    applies: |conversation| {
        conversation.involves_server_tools() || conversation.pauses() > 0 || conversation.earlier.is_some()
    },
    rules: &[
        &waiting_tool_undeclared::RULE,
        &mixed_turn_extra_content::RULE,
        &waiting_result_not_first::RULE,
        &turn_paused::RULE,
        &pause_taken_as_final::RULE,
        &pause_unbounded::RULE,
        &pause_with_client_call::RULE,
        &continuation_tools_changed::RULE,
    ],
};
