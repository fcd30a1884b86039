//! A turn that is sent back, beside the response that it came from.

use super::{Block, Conversation, Earlier, Returned};
use crate::catalog::BlockKind;
use crate::syntax::Node;

/// An assistant turn of the request, beside what the API had returned for it.
pub struct Replay<'a> {
    pub turn: u32,
    /// More than one if the turn paused and went on.
    pub responses: Vec<&'a Earlier>,
    /// Each returned block, with its position in `Conversation::blocks` if it was sent back.
    pub pairs: Vec<(&'a Returned, Option<usize>)>,
    /// No assistant turn follows it in the request.
    pub is_latest: bool,
}

impl<'a> Replay<'a> {
    /// How many leading blocks a client may drop from: those before the last `fallback` or `compaction` block.
    pub fn droppable(&self) -> usize {
        let is_border = |block: &Returned| matches!(block.kind, BlockKind::Fallback | BlockKind::Compaction);
        self.pairs.iter().rposition(|(returned, _)| is_border(returned)).unwrap_or(0)
    }

    /// The returned blocks, other than text and thinking, that should have been sent back and were not.
    pub fn lost(&self) -> impl Iterator<Item = &'a Returned> {
        // A call that a response was cut off in is rightly dropped.
        let stop_reason = self.responses.last().and_then(|earlier| earlier.stop_reason);
        let is_whole = matches!(stop_reason, Some("end_turn" | "stop_sequence" | "tool_use" | "pause_turn"));
        let missing =
            self.pairs[self.droppable()..].iter().filter(|(_, sent)| sent.is_none()).map(|&(returned, _)| returned);
        missing.filter(move |returned| match returned.kind {
            BlockKind::ToolUse | BlockKind::ServerToolUse | BlockKind::McpToolUse => is_whole,
            kind => kind.is_server_result() || matches!(kind, BlockKind::McpToolListing | BlockKind::Fallback),
        })
    }
}

impl<'a> Conversation<'a> {
    /// Each returned block that was sent back, with the block that was sent for it.
    pub fn sent_back(&self, replay: &Replay<'a>) -> impl Iterator<Item = (&'a Returned, &Block<'a>)> {
        replay.pairs.iter().filter_map(|&(returned, sent)| Some((returned, &self.blocks[sent?])))
    }

    /// Whether the response had server results, and the turn has nothing but text and thinking.
    pub fn is_flattened(&self, replay: &Replay) -> bool {
        let mut sent = self.blocks_in(&self.turns[replay.turn as usize]).iter();
        replay.pairs.iter().any(|(returned, _)| returned.kind.is_server_result())
            && sent.all(|block| block.kind == BlockKind::Text || block.is_thinking())
    }

    /// The first message of the turn.
    pub fn start_of(&self, replay: &Replay) -> Node<'a> {
        self.messages[self.turns[replay.turn as usize].messages.start as usize].node
    }
}
