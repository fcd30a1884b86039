//! One HTTP exchange.

use super::endpoint::Endpoint;
use super::payload::Payload;
use super::problem::report_damage;
use super::recorded::{Received, Sent, read_headers};
use super::{Exchange, Problem, ProblemKind, Request, Response, Sink, Subject, batch, json, stream};
use crate::report::InputKind;
use crate::syntax::{Buffer, Node, Tree};

/// Reads an exchange if it is with the Messages API, and counts it as skipped if not.
pub(super) fn read(sent: Sent, received: Received, sink: &mut dyn Sink) {
    let (mut body, mut text, mut unreadable) = (None, None, None);
    match Payload::of(sent.body) {
        Payload::Absent => {}
        Payload::Parsed(node) => body = Some(node),
        Payload::Text(buffer) => text = Some(buffer),
        Payload::Unreadable(problem) => unreadable = Some(problem),
    }
    let tree = text.as_ref().map(Tree::parse);
    let body = tree.as_ref().map(Tree::root).or(body);

    match (Endpoint::of(sent.url.and_then(Node::as_str), sent.method, body), sent.url) {
        (Endpoint::Messages, _) => {}
        (Endpoint::BatchResults, _) => return batch::read_results(received.body, sink),
        (Endpoint::Converse, Some(url)) => {
            let message = "this is Bedrock's Converse API, which turnlint does not read; it reads InvokeModel";
            return sink.problem(Problem::new(ProblemKind::Unreadable, url.place(), message));
        }
        _ => return sink.skip(),
    }
    sink.recognise(if sent.stands_alone { InputKind::Request } else { InputKind::Transcript });
    unreadable.into_iter().for_each(|problem| sink.problem(problem));
    if let Some(tree) = &tree {
        json::report_entry(tree, tree.buffer().text().len(), sink);
    }
    if let Some(batch) = body.filter(|&body| batch::is_batch(body)) {
        return batch::read_requests(batch, sent, sink);
    }
    let request = body.map(|body| request_of(sent, body));
    let response = Response { status: received.status, ..Response::default() };
    read_response(received.body, &Exchange { request: request.as_ref(), response }, sink);
}

pub(super) fn request_of<'a>(sent: Sent<'a>, body: Node<'a>) -> Request<'a> {
    Request {
        url: sent.url,
        headers: sent.headers.map(read_headers).unwrap_or_default(),
        on_wire: sent.on_wire,
        ..Request::bare(Subject::Body(body))
    }
}

/// Completes an exchange with the body of its response.
fn read_response(body: Option<Node>, so_far: &Exchange, sink: &mut dyn Sink) {
    match Payload::of(body) {
        Payload::Absent => sink.exchange(so_far),
        Payload::Parsed(body) => read_response_value(body, so_far, sink),
        Payload::Text(text) => read_response_text(&text, so_far, sink),
        Payload::Unreadable(problem) => {
            sink.problem(problem);
            sink.exchange(so_far);
        }
    }
}

fn read_response_value(body: Node, so_far: &Exchange, sink: &mut dyn Sink) {
    // claude-trace keeps each event's name beside its data.
    let mut events = body.items().map(|event| event.get("data").unwrap_or(event));
    if events.clone().any(stream::is_event) {
        return stream::read_nodes(&mut events, so_far, sink);
    }
    let response = as_response(body).unwrap_or_else(|| match so_far.response.status {
        // Clouds and gateways word their errors in shapes of their own.
        Some(400..) => Response { error: body.str("message").map(|_| body), ..Response::default() },
        _ => Response { message: body.get("content").map(|_| body), ..Response::default() },
    });
    sink.exchange(&Exchange { response: Response { status: so_far.response.status, ..response }, ..*so_far });
}

fn read_response_text(text: &Buffer, so_far: &Exchange, sink: &mut dyn Sink) {
    if stream::is_sse(text.text()) {
        return stream::read_sse(text, so_far, sink);
    }
    if json::starts_like_json(text.text()) {
        let tree = Tree::parse(text);
        report_damage(&tree, sink);
        return read_response_value(tree.root(), so_far, sink);
    }
    if so_far.response.status == Some(200) && !text.text().trim_ascii().is_empty() {
        let message = "this response body is neither JSON nor a stream of events";
        sink.problem(Problem::new(ProblemKind::Unreadable, text.place_of(0..text.text().len()), message));
    }
    sink.exchange(so_far);
}

/// The API's message or error object.
pub(super) fn as_response(body: Node) -> Option<Response> {
    if let Some(error) = body.get("error").filter(|error| error.str("message").is_some()) {
        return Some(Response { error: Some(error), ..Response::default() });
    }
    let is_message = body.member("content").is_some()
        && (body.tag() == Some("message") || body.member("stop_reason").is_some() || body.member("usage").is_some());
    is_message.then(|| Response { message: Some(body), ..Response::default() })
}
