use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-cut-off",
    level: Error,
    summary: "A stream ends before its message does",
    why: "The connection dropped, or a proxy timed out, and nothing in the events says so. A client that takes what it \
          has for the whole answer stores a half turn, which can make every later request fail.",
    help: "Treat a stream without `message_stop` as failed, and retry. Never send back a partial call or thinking block.",
    sources: [Streaming],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    let Some(last) = stream.events.last().filter(|_| stream.stop.is_none() && stream.error.is_none()) else { return };
    let open = stream.blocks.last().filter(|block| block.stop.is_none());
    let inside = open.map_or(String::new(), |block| format!(", inside a `{}` block", block.kind.tag()));
    let finding =
        out.report_at(last.data.place(), format_args!("the stream ends here{inside}, with no `message_stop`"));
    if let Some(block) = open.filter(|block| block.start != last.data) {
        finding.related(block.start, "the block began here");
    }
}

examples! {
    fails: [
        sse([message_start(), block_start(0, text("")), text_delta(0, "At")]),
        format!("{}event: content_block_start\ndata: {{\"type\":\"content_bl", sse([message_start()])),
    ],
    passes: [stream(text_events(0), "end_turn"), stream(text_events(0), "end_turn").repeat(2)],
}
