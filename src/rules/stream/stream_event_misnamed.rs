use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-event-misnamed",
    level: Error,
    summary: "An event's name is not the `type` in its data",
    why: "SDKs choose what to do by the `event:` line, and skip a name that they do not know.",
    help: "Write the data's `type` on the `event:` line.",
    sources: [Streaming],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    let mut named = stream.events.iter().filter_map(|event| Some((event.name?, event.data.get("type")?)));
    if let Some((name, tag)) = named.find(|(name, tag)| !tag.is(name)) {
        report!(out, tag, "this `{tag}` is sent as `event: {name}`");
    }
}

examples! {
    fails: [stream(text_events(0), "end_turn").replace("event: message_stop", "event: message")],
    passes: [stream(text_events(0), "end_turn")],
}
