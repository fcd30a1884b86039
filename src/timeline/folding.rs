//! Decides which conversation each exchange goes on with. One that rewrites history, or branches off, starts another.

use rustc_hash::FxHashMap;

use super::TimelineConversation;
use super::drawing::Drawing;
use crate::conversation::{Assumptions, Block, Conversation, Earlier, History};
use crate::formats::{Exchange, Problem, Sink};
use crate::report::InputKind;
use crate::syntax::digest_pair;

#[derive(Default)]
pub(super) struct Folder {
    drawings: Vec<Drawing>,
    /// The drawings that end in a reply, by the ordinal of its exchange.
    by_reply: FxHashMap<u64, usize>,
    /// The drawings that end without one, by the digest of all that was sent.
    by_history: FxHashMap<u64, usize>,
    history: History,
    ordinal: u64,
}

impl Sink for Folder {
    fn recognise(&mut self, _: InputKind) {}

    fn problem(&mut self, _: Problem) {}

    fn exchange(&mut self, exchange: &Exchange) {
        self.ordinal += 1;
        let mut history = std::mem::take(&mut self.history);
        let assumptions = Assumptions::default();
        let conversation = Conversation::new(exchange, &assumptions, &history);
        if !conversation.blocks.is_empty() {
            self.fold(&conversation);
        }
        let to_remember = Earlier::of(&conversation, self.ordinal);
        drop(conversation);
        if let Some(response) = to_remember {
            history.remember(response);
        }
        self.history = history;
    }
}

impl Folder {
    pub fn into_conversations(self) -> Vec<TimelineConversation> {
        self.drawings.into_iter().map(Drawing::finish).collect()
    }

    fn fold(&mut self, conversation: &Conversation) {
        let digests: Vec<_> = conversation.blocks.iter().map(digest_of).collect();
        let sent = &digests[..conversation.sent_blocks().len()];
        let continued = self.take_by_reply(conversation).or_else(|| self.take_by_history(sent));
        let position = continued.unwrap_or(self.drawings.len());
        if continued.is_none() {
            self.drawings.push(Drawing::default());
        }
        self.drawings[position].draw(conversation, &digests);
        if conversation.reply.is_some() {
            self.by_reply.insert(self.ordinal, position);
        } else {
            self.by_history.insert(sent.iter().copied().fold(0, digest_pair), position);
        }
    }

    fn take_by_reply(&mut self, conversation: &Conversation) -> Option<usize> {
        let ordinal = conversation.earlier?.ordinal;
        let drawing = &self.drawings[*self.by_reply.get(&ordinal)?];
        let keeps_history = conversation.replays.last().is_none_or(|replay| drawing.ends_with(replay.turn as usize));
        if keeps_history { self.by_reply.remove(&ordinal) } else { None }
    }

    /// The drawing with the longest history that this request starts with.
    fn take_by_history(&mut self, sent: &[u64]) -> Option<usize> {
        let (mut prefix, mut longest) = (0, None);
        for &digest in sent {
            prefix = digest_pair(prefix, digest);
            if self.by_history.contains_key(&prefix) {
                longest = Some(prefix);
            }
        }
        self.by_history.remove(&longest?)
    }
}

fn digest_of(block: &Block) -> u64 {
    digest_pair(block.role as u64, block.text().unwrap_or(block.node).digest_without(&["cache_control"]))
}
