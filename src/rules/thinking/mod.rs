//! The `thinking` setting, thinking blocks and the effort level.

mod effort_unsupported;
mod thinking_block_misplaced;
mod thinking_budget_too_large;
mod thinking_edit_without_thinking;
mod thinking_turned_off;
mod thinking_type_unsupported;

use super::prelude::*;

family! {
    FAMILY = "thinking",
    applies: applies,
    rules: [
        thinking_type_unsupported,
        thinking_budget_too_large,
        effort_unsupported,
        thinking_block_misplaced,
        thinking_edit_without_thinking,
        thinking_turned_off,
    ],
}

fn applies(conversation: &Conversation) -> bool {
    let body = &conversation.body;
    body.thinking.or(body.output_config).or(body.context_management).is_some()
        || conversation.has(BlockKind::Thinking)
        || conversation.has(BlockKind::RedactedThinking)
}
