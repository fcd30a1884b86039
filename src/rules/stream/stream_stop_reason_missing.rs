use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-stop-reason-missing",
    level: Error,
    summary: "A stream stops without giving a stop reason",
    why: "The client cannot tell a finished answer from a paused turn or a waiting call. The reason comes in \
          `message_delta`, or already in `message_start` when that holds the whole message.",
    help: "Emit a `message_delta` with `stop_reason` and `usage` before `message_stop`.",
    sources: [Streaming, Recordings],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    let is_sound = stream.error.is_none() && !stream.has_holes && stream.out_of_order.is_empty();
    if let Some(stop) = stream.stop.filter(|_| is_sound && stream.stop_reason().is_none()) {
        report!(out, stop, "no event before this `message_stop` gives a `stop_reason`");
    }
}

examples! {
    fails: [sse([message_start()].into_iter().chain(text_events(0)).chain([message_stop()]))],
    passes: [sse([json!({ "type": "message_start", "message": response([client_call("toolu_1")], "tool_use") }), message_stop()])],
}
