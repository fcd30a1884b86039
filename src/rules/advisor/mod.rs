//! The advisor tool.

mod advice_cut_short;
mod advisor_context_editing;
mod advisor_pair_invalid;
mod advisor_pair_unknown;
mod advisor_usage_missing;

use crate::catalog::{self, BlockKind, Model, Support, ToolFamily};
use crate::conversation::Conversation;
use crate::syntax::Node;

family! {
    FAMILY = "advisor",
    applies: |conversation| {
        conversation.tools.of(ToolFamily::Advisor).next().is_some() || conversation.has(BlockKind::AdvisorToolResult)
    },
    rules: [
        advisor_pair_invalid,
        advisor_pair_unknown,
        advisor_usage_missing,
        advice_cut_short,
        advisor_context_editing,
    ],
}

/// Each advisor's `model`, the executor, and whether the two go together. An executor that takes no advisor at all, or
/// is retired or unknown, has an issue of its own.
fn pairs<'a>(conversation: &'a Conversation<'a>) -> impl Iterator<Item = (Node<'a>, &'static Model, Support)> {
    let executor =
        conversation.envelope.model.filter(|model| model.advisor_executor != Support::No && !model.is_retired());
    conversation.tools.of(ToolFamily::Advisor).filter_map(move |tool| {
        let (name, executor) = tool.node.get("model").zip(executor)?;
        let advisor = catalog::model(name.as_str()?);
        Some((name, executor, advisor.map_or(Support::Unknown, |advisor| executor.takes_advisor(advisor))))
    })
}
