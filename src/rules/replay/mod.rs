//! What the API returned, against what the client sent back.

mod caller_dropped;
mod citations_dropped;
mod container_not_reused;
mod encrypted_value_changed;
mod replay_block_changed;
mod replay_block_dropped;
mod replay_blocks_reordered;
mod server_turn_flattened;
mod thinking_modified;
mod thinking_prefix_changed;

use super::{Finding, Level, Reporter};
use crate::conversation::{Block, Conversation, Replay, Returned};

family! {
    FAMILY = "replay",
    applies: |conversation| !conversation.replays.is_empty() || conversation.earlier.is_some(),
    rules: [
        thinking_modified,
        thinking_prefix_changed,
        encrypted_value_changed,
        replay_block_changed,
        server_turn_flattened,
        replay_block_dropped,
        replay_blocks_reordered,
        citations_dropped,
        caller_dropped,
        container_not_reused,
    ],
}

fn is_fault(finding: &Finding) -> bool {
    matches!(finding.level, Level::Error | Level::Warning) && !finding.is_void
}

/// How many of an exchange's findings are searched for a known fault, which keeps the search from being quadratic.
const SEARCHED: usize = 256;

/// A difference often is the cause of a fault that another rule has found in the request: one within the sent block, or
/// one that names the lost block's id. That fault then points at the response too and is fixed from it, and there is no second issue.
fn attach_to_known_fault(
    out: &mut Reporter,
    returned: &Returned,
    sent: Option<&Block>,
    restore: &dyn Fn(&mut Finding),
) -> bool {
    let within = sent.map(|block| block.node.place().bytes);
    let is_caused = |finding: &&mut Finding| match &within {
        Some(bytes) => bytes.contains(&finding.place.bytes.start),
        None => returned.id.as_ref().is_some_and(|id| finding.message.contains(&format!("`{id}`"))),
    };
    let known = out.found().iter_mut().take(SEARCHED).filter(|finding| is_fault(finding)).find(is_caused);
    known.map(|fault| restore(fault.related_at(returned.place.clone(), "as the API returned it"))).is_some()
}

fn has_fault_in(out: &mut Reporter, conversation: &Conversation, replay: &Replay) -> bool {
    let messages = conversation.messages_in(&conversation.turns[replay.turn as usize]);
    let Some((first, last)) = messages.first().zip(messages.last()) else { return false };
    let bytes = first.node.place().bytes.start..last.node.place().bytes.end;
    out.found().iter().any(|finding| is_fault(finding) && bytes.contains(&finding.place.bytes.start))
}
