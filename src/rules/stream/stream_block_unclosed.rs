use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-block-unclosed",
    level: Error,
    summary: "A stream's block is never stopped",
    why: "Clients parse a call's input and hand over a block at `content_block_stop`, so without it the block is lost.",
    help: "Emit `content_block_stop` for each block before the next one starts.",
    sources: [Streaming],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    // A refusal can cut off an open block.
    let is_refused = stream.stop_reason().is_some_and(|reason| reason.is("refusal"));
    if stream.stop.is_none()
        || stream.error.is_some()
        || stream.has_holes
        || is_refused
        || !stream.out_of_order.is_empty()
    {
        return;
    }
    for block in stream.blocks.iter().filter(|block| block.stop.is_none()) {
        report!(out, block.start, "this `{}` block has no `content_block_stop`", block.kind.tag());
    }
}

examples! {
    fails: [stream([block_start(0, text("")), text_delta(0, "At 07:15.")], "end_turn")],
    passes: [stream(text_events(0), "end_turn")],
}
