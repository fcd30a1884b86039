use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-thinking-unsigned",
    level: Warning,
    summary: "A streamed thinking block gets no signature",
    why: "The API sends `signature_delta` just before the block stops, and refuses the block back without it. So a \
          gateway dropped it, or the thinking is another provider's.",
    help: "Pass `signature_delta` on, or leave this block out when sending the turn back.",
    sources: [Streaming],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    let has_ended_well = stream
        .stop_reason()
        .is_some_and(|reason| ["end_turn", "tool_use", "pause_turn"].iter().any(|it| reason.is(it)));
    let since_fallback = stream.blocks.iter().rev().take_while(|block| block.kind != BlockKind::Fallback);
    for block in since_fallback
        .filter(|block| block.kind == BlockKind::Thinking && block.stop.is_some() && !block.is_withdrawn())
    {
        let mut signatures = block
            .pieces("signature_delta", "signature")
            .chain(block.opening.and_then(|opening| opening.get("signature")));
        if has_ended_well && !stream.has_holes && signatures.all(Node::is_empty) {
            report!(out, block.start, "this thinking block stops without a `signature_delta`");
        }
    }
}

examples! {
    fails: [stream([block_start(0, thinking("")), block_stop(0)], "end_turn")],
    passes: [stream([block_start(0, thinking("")), block_delta(0, json!({ "type": "signature_delta", "signature": "EqQB" })), block_stop(0)], "end_turn")],
}
