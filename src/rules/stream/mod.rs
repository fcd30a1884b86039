//! The events of a streamed response. The message that they add up to goes through all other rules.

mod stream_block_index;
mod stream_block_unclosed;
mod stream_cut_off;
mod stream_delta_mismatch;
mod stream_error_event;
mod stream_event_misnamed;
mod stream_event_misplaced;
mod stream_form_unknown;
mod stream_stop_reason_missing;
mod stream_thinking_unsigned;
mod stream_tool_input_invalid;

use crate::catalog::BlockKind::{self, Compaction, McpToolUse, ServerToolUse, Text, Thinking, ToolUse};

family! {
    FAMILY = "streams",
    applies: |conversation| conversation.response.stream.is_some(),
    rules: [
        stream_cut_off,
        stream_error_event,
        stream_event_misplaced,
        stream_block_index,
        stream_block_unclosed,
        stream_stop_reason_missing,
        stream_delta_mismatch,
        stream_tool_input_invalid,
        stream_thinking_unsigned,
        stream_event_misnamed,
        stream_form_unknown,
    ],
}

/// Each delta's type, the field that carries its content, and the blocks that take it.
const DELTAS: [(&str, &str, &[BlockKind]); 6] = [
    ("text_delta", "text", &[Text]),
    ("input_json_delta", "partial_json", &[ToolUse, ServerToolUse, McpToolUse]),
    ("thinking_delta", "thinking", &[Thinking]),
    ("citations_delta", "citation", &[Text]),
    ("signature_delta", "signature", &[Thinking]),
    ("compaction_delta", "content", &[Compaction]),
];
