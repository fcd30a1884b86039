use crate::formats::stream::Stream;
use crate::formats::stream::ToolInput;
use crate::rules::prelude::*;

rule! {
    code: "stream-tool-input-invalid",
    level: Error,
    summary: "A streamed call's input is not one JSON object",
    why: "The `partial_json` pieces must add up to an object. Usual causes: a gateway lost a piece, or sent the whole \
          input again after the pieces. When `max_tokens` or a refusal cut the last block short, it is only noted.",
    help: "Pass on every piece once, in order. Never run a call whose input did not parse.",
    sources: [Streaming, StopReasons],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    let cuts =
        ["max_tokens", "refusal", "model_context_window_exceeded", "server_timeout", "schema_enforcement_failed"];
    let cut_by = stream.stop_reason().filter(|reason| cuts.iter().any(|cut| reason.is(cut)));
    for (position, block) in stream.blocks.iter().enumerate() {
        let is_due = block.stop.is_some() && !block.is_withdrawn() && !stream.has_holes && block.takes_input();
        let Some(piece) = block.input_pieces().last().filter(|_| is_due && block.input == ToolInput::Broken) else {
            continue;
        };
        let next = stream.blocks.get(position + 1).map(|next| next.kind);
        let name = block.opening.and_then(|opening| opening.str("name")).unwrap_or_default();
        match cut_by.filter(|_| next.is_none()) {
            Some(reason) => report!(out, piece, "`{reason}` cut the input of this `{name}` call short")
                .level(Level::Info)
                .help("Do not run this call. After `max_tokens`, retry with a higher limit."),
            // The model that wrote it was replaced, and the call is dropped.
            None if next == Some(BlockKind::Fallback) => continue,
            None => report!(out, piece, "the input of this `{name}` call does not add up to one JSON object"),
        }
        .related(block.start, "the call");
    }
}

examples! {
    fails: [
        stream([block_start(0, client_call("toolu_1")), input_delta(0, "{\"to\":\"Lark"), block_stop(0)], "tool_use"),
        stream([block_start(0, client_call("toolu_1")), input_delta(0, "{}"), input_delta(0, "{}"), block_stop(0)], "tool_use"),
    ],
    passes: [stream([block_start(0, client_call("toolu_1")), input_delta(0, "{\"to\":\"Lark"), input_delta(0, "haven\"}"), block_stop(0)], "tool_use")],
}
