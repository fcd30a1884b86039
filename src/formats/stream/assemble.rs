//! Joins a stream's events into the message that an SDK would make of them.

use super::{Stream, StreamBlock, ToolInput};
use crate::catalog::BlockKind;
use crate::syntax::{Assembly, Buffer, Node};

/// A later member overrides an earlier one of the same key, so each update is simply written after what it replaces.
pub(super) fn message<'a>(stream: &Stream<'a>) -> Option<Buffer<'a>> {
    let opening = stream.start?.get("message")?;
    let mut out = Assembly::default();
    out.write_for(opening, "{");
    out.copy_members(opening, &|key| key != "content");
    for event in &stream.message_deltas {
        if let Some(delta) = event.get("delta") {
            out.copy_members(delta, &|key| delta.get(key).is_some());
        }
        out.copy_members(*event, &|key| !matches!(key, "type" | "delta"));
    }
    out.write_for(opening.member("content").unwrap_or(opening), "\"content\":[");
    for block in opening.list("content") {
        out.copy(block);
        out.write(",");
    }
    for block in stream.blocks.iter().filter(|block| !block.is_withdrawn()) {
        write_block(block, &mut out);
    }
    if stream.has_holes || !stream.out_of_order.is_empty() || stream.stop_reason().is_none() {
        out.write_for(opening, "...");
    }
    out.write("]}");
    Some(out.finish())
}

fn write_block<'a>(block: &StreamBlock<'a>, out: &mut Assembly<'a>) {
    let Some(opening) = block.opening.filter(|opening| opening.is_object()) else {
        return out.write_for(block.start, "...,");
    };
    out.write_for(opening, "{");
    out.copy_members(opening, &|_| true);
    match block.kind {
        BlockKind::Text => {
            write_joined(opening, "text", &mut block.pieces("text_delta", "text"), out);
            write_citations(block, opening, out);
        }
        BlockKind::Thinking => {
            write_joined(opening, "thinking", &mut block.pieces("thinking_delta", "thinking"), out);
            write_assigned(block, "signature_delta", out);
        }
        BlockKind::Compaction => write_assigned(block, "compaction_delta", out),
        _ if block.takes_input() => write_input(block, opening, out),
        _ => {}
    }
    if block.stop.is_none() {
        out.write("...");
    }
    out.write("},");
}

fn write_key<'a>(key: &str, source: Node<'a>, out: &mut Assembly<'a>) {
    out.write_for(source, "\"");
    out.write(key);
    out.write("\":");
}

/// The pieces stay escaped, so a surrogate pair that was split between two of them joins up again.
fn write_joined<'a>(opening: Node<'a>, key: &str, pieces: &mut dyn Iterator<Item = Node<'a>>, out: &mut Assembly<'a>) {
    let Some(first) = pieces.next() else { return };
    write_key(key, first, out);
    out.write("\"");
    for piece in opening.get(key).into_iter().chain([first]).chain(pieces) {
        out.write(piece.raw_content().unwrap_or_default());
    }
    out.write("\",");
}

fn write_assigned<'a>(block: &StreamBlock<'a>, delta_type: &str, out: &mut Assembly<'a>) {
    for delta in block.deltas.iter().filter(|delta| delta.tag() == Some(delta_type)) {
        out.copy_members(*delta, &|key| key != "type");
    }
}

fn write_citations<'a>(block: &StreamBlock<'a>, opening: Node<'a>, out: &mut Assembly<'a>) {
    let mut added = block.pieces("citations_delta", "citation").peekable();
    let Some(&first) = added.peek() else { return };
    write_key("citations", first, out);
    out.write("[");
    for citation in opening.list("citations").chain(added) {
        out.copy(citation);
        out.write(",");
    }
    out.write("],");
}

fn write_input<'a>(block: &StreamBlock<'a>, opening: Node<'a>, out: &mut Assembly<'a>) {
    if block.input == ToolInput::Absent && opening.member("input").is_some() {
        return;
    }
    write_key("input", opening, out);
    match block.input {
        ToolInput::Absent => out.write("{}"),
        ToolInput::Broken => out.write("..."),
        ToolInput::Object => block.input_pieces().for_each(|piece| out.write_for(piece, piece.as_str().unwrap_or(""))),
    }
    out.write(",");
}
