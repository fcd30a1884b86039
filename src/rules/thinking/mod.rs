//! The `thinking` setting and the effort level.

mod effort_unsupported;
mod thinking_budget_too_large;
mod thinking_turned_off;
mod thinking_type_unsupported;

use super::Family;

pub static FAMILY: Family = Family {
    name: "thinking",
    applies: |conversation| conversation.body.thinking.or(conversation.body.output_config).is_some(),
    rules: &[
        &thinking_type_unsupported::RULE,
        &thinking_budget_too_large::RULE,
        &effort_unsupported::RULE,
        &thinking_turned_off::RULE,
    ],
};
