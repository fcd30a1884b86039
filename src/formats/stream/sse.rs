//! The text form of a stream: `event:` and `data:` lines.

use super::read_trees;
use crate::formats::json::filled_lines;
use crate::formats::{Exchange, Sink};
use crate::syntax::{Buffer, Tree};

pub fn is_sse(text: &str) -> bool {
    let is_preamble = |line: &&str| [":", "id:", "retry:"].iter().any(|field| line.starts_with(field));
    let first = filled_lines(text).map(|line| text[line].trim_ascii_start()).find(|line| !is_preamble(line));
    first.is_some_and(|line| {
        line.starts_with("event:") || field(line, "data:").is_some_and(|data| data.starts_with('{'))
    })
}

/// The API puts each event's data on one line, so a lost blank line between events does no harm.
pub fn read_sse(buffer: &Buffer, so_far: &Exchange, sink: &mut dyn Sink) {
    let mut events = Vec::new();
    let mut name = None;
    for span in filled_lines(buffer.text()) {
        let line = buffer.text()[span.clone()].trim_ascii_start();
        match field(line, "data:") {
            // Gateways add this marker of another provider's.
            Some("[DONE]" | "") => {}
            Some(data) => {
                let tree = Tree::parse_within(buffer, span.end - data.len()..span.end, Some(events.len()));
                events.push((name.take(), tree));
            }
            None => name = field(line, "event:").or(name),
        }
    }
    read_trees(&events, so_far, sink);
}

fn field<'a>(line: &'a str, name: &str) -> Option<&'a str> {
    line.strip_prefix(name).map(str::trim_ascii_start)
}
