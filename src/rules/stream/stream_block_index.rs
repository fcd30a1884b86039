use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-block-index",
    level: Error,
    summary: "A block's `index` is not its position in the content",
    why: "Clients put each block and delta at its index, so a repeated one overwrites a block and a skipped one leaves a \
          hole. Usual cause: a gateway numbers text and calls separately, or drops a block without renumbering.",
    help: "Number the blocks from 0, in the order that they start.",
    sources: [Streaming],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    if stream.has_holes || !stream.out_of_order.is_empty() {
        return;
    }
    let mut expected =
        stream.start.and_then(|start| start.get("message")).map_or(0, |message| message.list("content").count()) as i64;
    let mut reusable = None;
    for block in &stream.blocks {
        // The index of a withdrawn block is free again.
        let Some(index) = block.index.filter(|&index| index == expected || Some(index) == reusable) else {
            let node = block.start.get("index").unwrap_or(block.start);
            report!(out, node, "this block should have the index {expected}");
            return;
        };
        (expected, reusable) = (index + 1, block.is_withdrawn().then_some(index));
    }
}

examples! {
    fails: [stream(text_events(0).into_iter().chain(text_events(0)), "end_turn"), stream(text_events(1), "end_turn")],
    passes: [stream(text_events(0).into_iter().chain(text_events(1)), "end_turn")],
}
