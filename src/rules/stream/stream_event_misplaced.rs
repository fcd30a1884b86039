use crate::formats::stream::Disorder;
use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-event-misplaced",
    level: Error,
    summary: "A stream's event comes out of order",
    why: "The order is `message_start`, each block's start, deltas and stop, `message_delta`, `message_stop`. SDKs throw \
          on anything else, or lose the event's content. Usual cause: a gateway that translates another provider's stream.",
    help: "Emit the events in that order, and open each block before its first delta.",
    sources: [Streaming],
    api_errors: ["Unexpected event order, got * before"],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    for &(event, disorder) in &stream.out_of_order {
        let fault = match disorder {
            // The start may have been the event that could not be read.
            Disorder::BeforeMessageStart | Disorder::NoOpenBlock if stream.has_holes => continue,
            Disorder::BeforeMessageStart => "comes before `message_start`",
            Disorder::AfterMessageStop => "comes after `message_stop`",
            Disorder::BlockAfterMessageDelta => "comes after the `message_delta` that ended the content",
            Disorder::NoOpenBlock => "has an index at which no block is open",
        };
        report!(out, event, "this `{}` {fault}", event.tag().unwrap_or_default());
    }
}

examples! {
    fails: [
        stream([text_delta(0, "At 07:15."), block_stop(0)], "end_turn"),
        sse(text_events(0).into_iter().chain([message_delta("end_turn"), message_stop()])),
    ],
    passes: [stream(text_events(0).into_iter().chain([json!({ "type": "ping" })]).chain(text_events(1)), "end_turn")],
}
