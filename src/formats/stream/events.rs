//! Sorts one message's events into its blocks, and notes those that have no place.

use crate::catalog::BlockKind;
use crate::syntax::{Buffer, Node, Tree};

#[derive(Clone, Copy)]
pub struct Event<'a> {
    /// The name on the `event:` line.
    pub name: Option<&'a str>,
    pub data: Node<'a>,
}

/// The events of one message. Each node is an event's data.
#[derive(Default)]
pub struct Stream<'a> {
    pub events: &'a [Event<'a>],
    pub start: Option<Node<'a>>,
    pub blocks: Vec<StreamBlock<'a>>,
    pub message_deltas: Vec<Node<'a>>,
    pub stop: Option<Node<'a>>,
    pub error: Option<Node<'a>>,
    pub out_of_order: Vec<(Node<'a>, Disorder)>,
    /// An event could not be read, so what seems to be missing may have been in it.
    pub has_holes: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Disorder {
    BeforeMessageStart,
    AfterMessageStop,
    BlockAfterMessageDelta,
    NoOpenBlock,
}

pub struct StreamBlock<'a> {
    pub start: Node<'a>,
    /// The `content_block` of the start event.
    pub opening: Option<Node<'a>>,
    pub kind: BlockKind,
    pub index: Option<i64>,
    /// The `delta` of each of its events.
    pub deltas: Vec<Node<'a>>,
    pub stop: Option<Node<'a>>,
    /// The block began while an earlier one was still open.
    pub overlaps: bool,
    pub input: ToolInput,
}

/// What a block's `partial_json` pieces add up to.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ToolInput {
    /// There is no such text, so the start event's `input` stands.
    Absent,
    Object,
    Broken,
}

impl<'a> StreamBlock<'a> {
    /// The API has withdrawn the block: it is no part of `content`.
    pub fn is_withdrawn(&self) -> bool {
        self.stop.and_then(|stop| stop.get("incomplete")).is_some_and(Node::is_true)
    }

    /// The values under `key` in its deltas of one type.
    pub fn pieces(&self, delta_type: &str, key: &str) -> impl Iterator<Item = Node<'a>> {
        self.deltas.iter().filter(move |delta| delta.tag() == Some(delta_type)).filter_map(move |delta| delta.get(key))
    }

    pub fn takes_input(&self) -> bool {
        matches!(self.kind, BlockKind::ToolUse | BlockKind::ServerToolUse | BlockKind::McpToolUse)
    }

    pub fn input_pieces(&self) -> impl Iterator<Item = Node<'a>> {
        self.pieces("input_json_delta", "partial_json")
    }

    fn judge_input(&self) -> ToolInput {
        let joined: String = self.input_pieces().filter_map(Node::as_str).collect();
        if joined.trim_ascii().is_empty() {
            return ToolInput::Absent;
        }
        let buffer = Buffer::input(&joined);
        let tree = Tree::parse(&buffer);
        let is_object = tree.is_strict() && tree.rest() == joined.len() && tree.root().is_object();
        if is_object { ToolInput::Object } else { ToolInput::Broken }
    }
}

impl<'a> Stream<'a> {
    /// Follows events up to the `message_start` of the next message.
    pub(super) fn follow(events: &'a [Event<'a>]) -> Self {
        let mut starts = events.iter().enumerate().filter(|(_, event)| event.data.tag() == Some("message_start"));
        let end = starts.nth(1).map_or(events.len(), |(position, _)| position);
        let mut stream = Self { events: &events[..end], ..Self::default() };
        let mut open = Vec::new();
        for event in stream.events {
            stream.take(event.data, &mut open);
        }
        for block in &mut stream.blocks {
            block.input = block.judge_input();
        }
        stream
    }

    /// The last `stop_reason` that any event gives.
    pub fn stop_reason(&self) -> Option<Node<'a>> {
        let from_delta = self.message_deltas.iter().rev().find_map(|event| event.at(&["delta", "stop_reason"]));
        from_delta.or_else(|| self.start?.at(&["message", "stop_reason"]))
    }

    fn take(&mut self, event: Node<'a>, open: &mut Vec<usize>) {
        if event.is_partial() {
            self.has_holes = true;
            return;
        }
        let tag = event.tag().unwrap_or_default();
        match tag {
            "error" => self.error = self.error.or(Some(event)),
            "message_start" => self.start = Some(event),
            "content_block_start" | "content_block_delta" | "content_block_stop" | "message_delta" | "message_stop" => {
                self.take_in_message(tag, event, open);
            }
            _ => {}
        }
    }

    fn take_in_message(&mut self, tag: &str, event: Node<'a>, open: &mut Vec<usize>) {
        if self.stop.is_some() {
            return self.misplace(event, Disorder::AfterMessageStop);
        }
        if self.start.is_none() {
            self.misplace(event, Disorder::BeforeMessageStart);
        }
        let index = event.get("index").and_then(Node::as_integer);
        match tag {
            "message_stop" => self.stop = Some(event),
            "message_delta" => self.message_deltas.push(event),
            "content_block_start" => self.begin_block(event, index, open),
            _ => {
                // Real streams have one block open; the bound keeps a broken one from being quadratic.
                let found =
                    open.iter().enumerate().rev().take(64).find(|&(_, &block)| self.blocks[block].index == index);
                match found {
                    Some((_, &block)) if tag == "content_block_delta" => {
                        self.blocks[block].deltas.extend(event.get("delta"))
                    }
                    Some((position, _)) => self.blocks[open.remove(position)].stop = Some(event),
                    None => self.misplace(event, Disorder::NoOpenBlock),
                }
            }
        }
    }

    fn begin_block(&mut self, start: Node<'a>, index: Option<i64>, open: &mut Vec<usize>) {
        if self.message_deltas.last().is_some_and(|event| event.at(&["delta", "stop_reason"]).is_some()) {
            self.misplace(start, Disorder::BlockAfterMessageDelta);
        }
        let opening = start.get("content_block");
        let kind = opening.and_then(Node::tag).map_or(BlockKind::Unknown, BlockKind::from_tag);
        let overlaps = !open.is_empty();
        open.push(self.blocks.len());
        let (deltas, stop, input) = (Vec::new(), None, ToolInput::Absent);
        self.blocks.push(StreamBlock { start, opening, kind, index, deltas, stop, overlaps, input });
    }

    /// One cause misplaces a run of events, and the first stands for all.
    fn misplace(&mut self, event: Node<'a>, disorder: Disorder) {
        let index = |event: Node| event.get("index").and_then(Node::as_integer);
        let repeats = |&(earlier, same): &(Node, Disorder)| {
            same == disorder && (disorder != Disorder::NoOpenBlock || index(earlier) == index(event))
                || same == Disorder::BeforeMessageStart && self.blocks.is_empty()
        };
        if !self.out_of_order.last().is_some_and(repeats) {
            self.out_of_order.push((event, disorder));
        }
    }
}
