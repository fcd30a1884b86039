//! Faults of a request that is well formed: its content, tools, `tool_choice`, prefill, sampling and citations.

mod citations_conflict;
mod content_refused_by_version;
mod error_result_invalid;
mod forced_tool_choice_unsupported;
mod lone_surrogate;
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

family! {
    FAMILY = "request",
    applies: |_| true,
    rules: [
        message_empty,
        text_blank,
        lone_surrogate,
        error_result_invalid,
        tool_name_repeated,
        toolset_misconfigured,
        toolset_result_invalid,
        tool_choice_unavailable,
        forced_tool_choice_unsupported,
        prefill_unsupported,
        prefill_trailing_whitespace,
        sampling_removed,
        sampling_conflict,
        stop_sequence_blank,
        citations_conflict,
        content_refused_by_version,
        response_unusable,
    ],
}
