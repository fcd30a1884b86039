//! The `thinking` setting, thinking blocks and the effort level.

mod effort_unsupported;
mod thinking_block_misplaced;
mod thinking_budget_too_large;
mod thinking_edit_without_thinking;
mod thinking_turned_off;
mod thinking_type_unsupported;

use super::Family;
use super::prelude::*;

pub static FAMILY: Family = Family {
    name: "thinking",
    applies,
    rules: &[
        &thinking_type_unsupported::RULE,
        &thinking_budget_too_large::RULE,
        &effort_unsupported::RULE,
        &thinking_block_misplaced::RULE,
        &thinking_edit_without_thinking::RULE,
        &thinking_turned_off::RULE,
    ],
};

fn applies(conversation: &Conversation) -> bool {
    let body = &conversation.body;
    body.thinking.or(body.output_config).or(body.context_management).is_some()
        || conversation.has(BlockKind::Thinking)
        || conversation.has(BlockKind::RedactedThinking)
}
