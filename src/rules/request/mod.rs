//! Faults of a request that is well formed: its content, tools, `tool_choice`, prefill, sampling and citations.

mod citations_conflict;
mod content_refused_by_version;
mod error_result_invalid;
mod forced_tool_choice_unsupported;
mod message_empty;
mod prefill_trailing_whitespace;
mod prefill_unsupported;
mod response_unusable;
mod sampling_conflict;
mod sampling_removed;
mod stop_sequence_blank;
mod text_blank;
mod tool_choice_unavailable;
mod tool_name_repeated;
mod toolset_misconfigured;
mod toolset_result_invalid;

use super::Family;

pub static FAMILY: Family = Family {
    name: "request",
    applies: |_| true,
    rules: &[
        &message_empty::RULE,
        &text_blank::RULE,
        &error_result_invalid::RULE,
        &tool_name_repeated::RULE,
        &toolset_misconfigured::RULE,
        &toolset_result_invalid::RULE,
        &tool_choice_unavailable::RULE,
        &forced_tool_choice_unsupported::RULE,
        &prefill_unsupported::RULE,
        &prefill_trailing_whitespace::RULE,
        &sampling_removed::RULE,
        &sampling_conflict::RULE,
        &stop_sequence_blank::RULE,
        &citations_conflict::RULE,
        &content_refused_by_version::RULE,
        &response_unusable::RULE,
    ],
};
