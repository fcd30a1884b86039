use super::DELTAS;
use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-form-unknown",
    level: Gap,
    summary: "A stream does something that no source describes",
    why: "New kinds of event and delta may appear at any time, and clients must tolerate them. No source says whether \
          blocks may overlap.",
    help: "Ignore events and deltas that you do not know.",
    sources: [Streaming],
    check: Stream(check),
}

const EVENTS: [&str; 8] = [
    "message_start",
    "content_block_start",
    "content_block_delta",
    "content_block_stop",
    "message_delta",
    "message_stop",
    "ping",
    "error",
];

fn check(stream: &Stream, out: &mut Reporter) {
    let mut tags = stream.events.iter().filter_map(|event| event.data.get("type"));
    if let Some(tag) = tags.find(|tag| !EVENTS.iter().any(|known| tag.is(known))) {
        report!(out, tag, "the event type `{tag}` is not known, so it was not checked");
    }
    let mut tags = stream.blocks.iter().flat_map(|block| &block.deltas).filter_map(|delta| delta.get("type"));
    if let Some(tag) = tags.find(|tag| !DELTAS.iter().any(|(known, ..)| tag.is(known))) {
        report!(out, tag, "the delta type `{tag}` is not known, so it was not checked");
    }
    if let Some(block) = stream
        .blocks
        .iter()
        .find(|block| block.overlaps)
        .filter(|_| stream.blocks.iter().all(|block| block.stop.is_some()))
    {
        report!(
            out,
            block.start,
            "this block starts before an earlier one stops, and no source says whether blocks may overlap"
        );
    }
}

examples! {
    fails: [
        stream([json!({ "type": "progress" })], "end_turn"),
        stream([block_start(0, text("At")), block_start(1, text("07:15")), block_stop(0), block_stop(1)], "end_turn"),
    ],
    passes: [stream(text_events(0), "end_turn")],
}
