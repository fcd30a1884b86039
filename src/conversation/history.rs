//! What is kept of earlier exchanges once their text is gone: bounded digests and owned places.

use std::collections::VecDeque;

use super::fingerprint::{self, Fingerprint};
use super::settings::Settings;
use super::{Block, Conversation, Role};
use crate::catalog::{self, BlockKind};
use crate::syntax::{Node, Place, digest_pair, digest_text};

/// A request is linked to one of this many latest responses.
const REMEMBERED: usize = 256;

/// The most JSON that is kept of them, for repairs.
const KEPT_BYTES: usize = 32 << 20;

#[derive(Default)]
pub struct History {
    pub(super) responses: VecDeque<Earlier>,
    /// A repair may need the returned blocks themselves.
    pub keeps_json: bool,
}

/// A response, and what its request was like.
pub struct Earlier {
    /// The exchange's position in the input.
    pub ordinal: u64,
    /// The digest of the message's id.
    pub id: Option<u64>,
    /// The place of `stop_reason`, or else of the message.
    pub place: Place,
    pub stop_reason: Option<&'static str>,
    /// How many responses in a row, this one included, ended in `pause_turn`.
    pub pauses: u32,
    /// The digest and place of the container's id.
    pub container: Option<(u64, Place)>,
    /// That id as JSON, if the history keeps JSON.
    pub container_json: Box<str>,
    pub blocks: Vec<Returned>,
    /// The digest of the request's `system`.
    pub system: u64,
    /// The digest of the request's loaded tools; none if they were not shown.
    pub tools: Option<u64>,
    /// The digest of each turn before this response's own, kept only if it has thinking that is bound to them.
    pub turns_before: Option<Vec<u64>>,
    pub(super) settings: Option<Box<Settings>>,
    /// The digest of the `previous_message_id` that its request named.
    pub(super) previous_id: Option<u64>,
    /// The response whose turn this one went on with.
    pub(super) continues: Option<u64>,
    /// The digest of all that the user had said before it.
    pub(super) user_prefix: u64,
    /// The start of its longest text, by which it is known again when its blocks are joined into one.
    pub(super) probe: String,
}

/// A block as the API returned it.
pub struct Returned {
    pub kind: BlockKind,
    /// The id of the call that it makes or answers.
    pub id: Option<Box<str>>,
    pub place: Place,
    pub print: Fingerprint,
    /// Empty unless the history keeps JSON. None if it is damaged, or was let go for its size.
    pub json: Option<Box<str>>,
}

impl Earlier {
    /// None unless the conversation has both a whole request and a whole reply.
    pub fn of(conversation: &Conversation, ordinal: u64) -> Option<Self> {
        let (reply, turn) = conversation.reply.zip(conversation.turns.last())?;
        if !conversation.is_whole_request() || turn.has_holes && reply.stop_reason.is_none() {
            return None;
        }
        let blocks = conversation.blocks_in(turn);
        let sent = conversation.sent_turns();
        let last_speaker = sent.iter().rfind(|turn| turn.role != Role::System).map(|turn| turn.role);
        let continued = conversation.earlier.filter(|_| last_speaker != Some(Role::User));
        let before = &sent[..sent.len() - usize::from(sent.last().is_some_and(|turn| turn.role == Role::Assistant))];
        let is_bound = blocks.iter().any(Block::is_thinking) && !conversation.starts_midway();
        Some(Self {
            ordinal,
            id: reply.node.str("id").map(digest_text),
            place: reply.stop_reason.unwrap_or(reply.node).place(),
            stop_reason: reply.stop_reason.and_then(Node::as_str).and_then(catalog::stop_reason).map(|it| it.name),
            pauses: conversation.pauses(),
            container: reply.container_id().map(|id| (id.digest(), id.place())),
            container_json: Box::default(),
            blocks: blocks.iter().map(Returned::of).collect(),
            system: conversation.system_digest(),
            tools: conversation.tools_digest(),
            turns_before: is_bound.then(|| before.iter().map(|turn| conversation.turn_digest(turn)).collect()),
            settings: Settings::of(conversation),
            previous_id: conversation.body.previous_message_id().and_then(Node::as_str).map(digest_text),
            continues: continued.map(|earlier| earlier.ordinal),
            user_prefix: conversation.user_prefixes().last().unwrap_or_default(),
            probe: fingerprint::probe(blocks),
        })
    }

    /// Copies what a repair could put back.
    pub fn keep_json(&mut self, conversation: &Conversation) {
        self.container_json = conversation.reply.and_then(|reply| reply.container_id()).map_or("", Node::raw).into();
        for (returned, block) in self.blocks.iter_mut().zip(&conversation.blocks[conversation.sent_blocks().len()..]) {
            returned.json.iter_mut().for_each(|json| *json = block.node.raw().into());
        }
    }
}

impl Returned {
    fn of(block: &Block) -> Self {
        let id = block.node.str("id").or_else(|| block.node.str("tool_use_id")).map(Box::from);
        let json = (!block.node.is_partial()).then(Box::default);
        Self { kind: block.kind, id, json, place: block.node.place(), print: Fingerprint::of(block) }
    }
}

impl History {
    pub fn remember(&mut self, response: Earlier) {
        if self.responses.len() == REMEMBERED {
            self.responses.pop_front();
        }
        self.responses.push_back(response);
        if self.keeps_json {
            let mut kept = 0;
            for block in self.responses.iter_mut().rev().flat_map(|earlier| &mut earlier.blocks) {
                kept += block.json.as_deref().map_or(0, str::len);
                block.json.take_if(|_| kept > KEPT_BYTES);
            }
        }
    }

    pub fn places(&mut self) -> impl Iterator<Item = &mut Place> {
        self.responses.iter_mut().flat_map(|earlier| {
            let blocks = earlier.blocks.iter_mut().map(|block| &mut block.place);
            blocks.chain([&mut earlier.place]).chain(earlier.container.as_mut().map(|(_, place)| place))
        })
    }
}

impl Conversation<'_> {
    /// How many responses in a row, up to and including the reply, ended in `pause_turn`.
    pub fn pauses(&self) -> u32 {
        if !self.reply.is_some_and(|reply| reply.stopped_for("pause_turn")) {
            return 0;
        }
        let last_speaker = self.sent_turns().iter().rfind(|turn| turn.role != Role::System);
        let goes_on = last_speaker.is_none_or(|turn| turn.role == Role::Assistant);
        1 + self.earlier.filter(|_| goes_on).map_or(0, |earlier| earlier.pauses)
    }

    pub fn system_digest(&self) -> u64 {
        let Some(system) = self.body.system else { return 0 };
        let texts = system.items().filter_map(|block| block.get("text")).chain(system.is_string().then_some(system));
        texts.fold(0, |digest, text| digest_pair(digest, text.digest()))
    }

    /// Deferred tools are left out, since they may change without changing what the model has seen.
    pub fn tools_digest(&self) -> Option<u64> {
        let loaded = self.tools.all.iter().filter(|tool| !tool.deferred && tool.added_by.is_none());
        let digest =
            || loaded.fold(0, |digest, tool| digest_pair(digest, tool.node.digest_without(&["cache_control"])));
        self.tools.are_known.then(digest)
    }

    /// Blind to thinking, which may be left out, and to what the API does not count as a change.
    pub fn turn_digest(&self, turn: &super::Turn) -> u64 {
        self.blocks_in(turn).iter().filter(|block| !block.is_thinking()).fold(0, |digest, block| {
            let content = block.text().unwrap_or(block.node);
            digest_pair(digest, content.digest_without(&["cache_control", "caller"]))
        })
    }

    /// For each turn of the request, a digest of the user's turns up to and including it.
    pub(super) fn user_prefixes(&self) -> impl Iterator<Item = u64> {
        self.sent_turns().iter().scan(0, |prefix, turn| {
            if turn.role == Role::User {
                *prefix = digest_pair(*prefix, self.turn_digest(turn));
            }
            Some(*prefix)
        })
    }
}
