use crate::formats::stream::Stream;
use crate::rules::prelude::*;

rule! {
    code: "stream-error-event",
    level: Warning,
    summary: "A stream carries an `error` event",
    why: "The status was already 200, so the failure shows only here. What came before it is not a whole message.",
    help: "Handle `error` events as you would the same HTTP error, and do not store the partial turn.",
    sources: [Streaming, Errors],
    check: Stream(check),
}

fn check(stream: &Stream, out: &mut Reporter) {
    let Some(event) = stream.error else { return };
    let error = event.get("error").unwrap_or(event);
    let (kind, message) = (error.get("type").unwrap_or(error), error.get("message").unwrap_or(error));
    report!(out, error, "the stream failed with `{kind}`: {message}");
}

examples! {
    fails: [sse([message_start(), json!({ "type": "error", "error": { "type": "overloaded_error", "message": "Overloaded" } })])],
    passes: [stream([json!({ "type": "ping" })], "end_turn")],
}
