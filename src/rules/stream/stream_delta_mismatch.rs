use super::DELTAS;
use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-delta-mismatch",
    level: Error,
    summary: "A delta does not fit its block",
    why: "Each kind of block takes only its own deltas, and a server result takes none. Clients drop any other, or throw.",
    help: "Stop the open block and start one of the right type before sending this delta.",
    sources: [Sdk, Streaming],
    api_errors: ["Content block is not a * block"],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    for block in
        stream.blocks.iter().filter(|block| !matches!(block.kind, BlockKind::Unknown | BlockKind::ConnectorText))
    {
        for &delta in &block.deltas {
            let Some(&(tag, field, kinds)) = DELTAS.iter().find(|(tag, ..)| delta.tag() == Some(tag)) else { continue };
            if !kinds.contains(&block.kind) {
                report!(out, delta, "a `{}` block cannot take a `{tag}`", block.kind.tag())
                    .related(block.start, "the block");
                break;
            } else if delta.member(field).is_none() {
                report!(out, delta, "this `{tag}` has no `{field}`");
                break;
            }
        }
    }
}

examples! {
    fails: [stream([block_start(0, client_call("toolu_1")), text_delta(0, "{}"), block_stop(0)], "tool_use")],
    passes: [stream([block_start(0, client_call("toolu_1")), input_delta(0, ""), block_stop(0)], "tool_use")],
}
