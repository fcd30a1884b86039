//! Streamed responses: server-sent events, or their data alone.

mod assemble;
mod events;
mod sse;

pub use events::{Disorder, Event, Stream, StreamBlock, ToolInput};
pub(super) use sse::{is_sse, read_sse};

use super::problem::report_damage;
use super::{Exchange, Response, Sink};
use crate::syntax::{Node, SyntaxFault, Tree};

pub(super) fn is_event(value: Node) -> bool {
    value.tag().is_some_and(|tag| tag == "ping" || tag.starts_with("message_") || tag.starts_with("content_block_"))
}

pub(super) fn read_nodes(data: &mut dyn Iterator<Item = Node>, so_far: &Exchange, sink: &mut dyn Sink) {
    let events: Vec<_> = data.map(|data| Event { name: None, data }).collect();
    read_events(&events, so_far, sink);
}

/// Reads events that were parsed one by one, each with the name on its `event:` line if it had one.
pub(super) fn read_trees(trees: &[(Option<&str>, Tree)], so_far: &Exchange, sink: &mut dyn Sink) {
    // A last event that stops short is the stream being cut off, which has a rule of its own.
    let stops_short = |tree: &Tree| tree.error().is_some_and(|error| error.fault == SyntaxFault::CutOff);
    let whole = match trees {
        [before @ .., (_, last)] if stops_short(last) && !before.is_empty() => before,
        _ => trees,
    };
    whole.iter().for_each(|(_, tree)| report_damage(tree, sink));
    let events: Vec<_> = trees.iter().map(|(name, tree)| Event { name: *name, data: tree.root() }).collect();
    read_events(&events, so_far, sink);
}

/// Recorders put several streams in one file. The request, if there is one, belongs to the first.
fn read_events(mut events: &[Event], so_far: &Exchange, sink: &mut dyn Sink) {
    let mut request = so_far.request;
    loop {
        let stream = Stream::follow(events);
        let buffer = assemble::message(&stream);
        let tree = buffer.as_ref().map(Tree::parse);
        let response = Response { message: tree.as_ref().map(Tree::root), stream: Some(&stream), ..so_far.response };
        sink.exchange(&Exchange { request: request.take(), response });
        events = &events[stream.events.len()..];
        if events.is_empty() {
            return;
        }
    }
}
