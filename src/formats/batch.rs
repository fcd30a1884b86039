//! Message Batches: the requests that are sent, and the results that come back.

use super::payload::Payload;
use super::recorded::Sent;
use super::{Exchange, Request, Response, Sink, http, json};
use crate::report::InputKind;
use crate::syntax::Node;

pub(super) fn is_batch(body: Node) -> bool {
    body.list("requests").next().is_some_and(is_item)
}

/// One request or result.
pub(super) fn is_item(object: Node) -> bool {
    object.member("custom_id").is_some() && object.get("params").or(object.at(&["result", "type"])).is_some()
}

/// Every request has the batch's URL and headers.
pub(super) fn read_requests(batch: Node, sent: Sent, sink: &mut dyn Sink) {
    batch.list("requests").for_each(|item| read_item(item, sent, sink));
}

pub(super) fn read_item(item: Node, sent: Sent, sink: &mut dyn Sink) {
    sink.name_form("Message Batch");
    let request = item.get("params").map(|params| Request { in_batch: true, ..http::request_of(sent, params) });
    let error = item.at(&["result", "error"]).map(|error| error.get("error").unwrap_or(error));
    let response = Response { message: item.at(&["result", "message"]), error, ..Response::default() };
    sink.exchange(&Exchange { request: request.as_ref(), response });
}

/// A response body with one result a line.
pub(super) fn read_results(body: Option<Node>, sink: &mut dyn Sink) {
    sink.recognise(InputKind::Transcript);
    match Payload::of(body) {
        Payload::Absent => {}
        Payload::Parsed(item) => read_item(item, Sent::default(), sink),
        Payload::Text(lines) => _ = json::read_lines(&lines, 0, sink),
        Payload::Unreadable(problem) => sink.problem(problem),
    }
}
