//! One HTTP exchange: `{ "request": { url, headers, body }, "response": { status, headers, body } }`.

use super::problem::report_damage;
use super::{Exchange, Headers, Problem, ProblemKind, Request, Response, Sink, Subject, json, stream};
use crate::syntax::{Buffer, Node, Tree};

pub(super) fn is_exchange(object: Node) -> bool {
    ["request", "response"].iter().any(|side| object.get(side).and_then(body_of).is_some())
}

/// A side of an exchange may also be the body itself.
fn body_of(side: Node) -> Option<Node> {
    side.member("body").or_else(|| (side.get("messages").is_some() || as_response(side).is_some()).then_some(side))
}

pub(super) fn read(exchange: Node, sink: &mut dyn Sink) {
    let sent = exchange.get("request");
    let body = sent.and_then(body_of);
    let embedded = body.and_then(Buffer::inside);
    let tree = embedded.as_ref().map(Tree::parse);
    if let Some(tree) = &tree {
        report_damage(tree, sink);
    }
    let request = sent.zip(tree.as_ref().map(Tree::root).or(body)).map(|(sent, parsed)| Request {
        url: sent.get("url"),
        headers: sent.get("headers").map(read_headers).unwrap_or_default(),
        on_wire: body != Some(sent),
        ..Request::bare(Subject::Body(parsed))
    });

    let received = exchange.get("response");
    let status = received.and_then(|received| received.get("status")?.as_integer()?.try_into().ok());
    let so_far = Exchange { request: request.as_ref(), response: Response { status, ..Response::default() } };
    match received.and_then(body_of) {
        Some(body) => read_response_body(body, &so_far, sink),
        None => sink.exchange(&so_far),
    }
}

/// Completes an exchange with a body that is JSON, a list of events, or a string holding either.
pub(super) fn read_response_body(body: Node, so_far: &Exchange, sink: &mut dyn Sink) {
    if let Some(text) = Buffer::inside(body) {
        return read_response_text(&text, so_far, sink);
    }
    if body.items().any(stream::is_event) {
        return stream::read_nodes(&mut body.items(), so_far, sink);
    }
    let response = as_response(body).unwrap_or_else(|| match so_far.response.status {
        // Clouds and gateways word their errors in shapes of their own.
        Some(400..) => Response { error: body.str("message").map(|_| body), ..Response::default() },
        _ => Response { message: body.get("content").map(|_| body), ..Response::default() },
    });
    sink.exchange(&Exchange { response: Response { status: so_far.response.status, ..response }, ..*so_far });
}

pub(super) fn read_response_text(text: &Buffer, so_far: &Exchange, sink: &mut dyn Sink) {
    if stream::is_sse(text.text()) {
        return stream::read_sse(text, so_far, sink);
    }
    if json::starts_like_json(text.text()) {
        let tree = Tree::parse(text);
        report_damage(&tree, sink);
        return read_response_body(tree.root(), so_far, sink);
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

/// Headers as an object, as `{name, value}` items or as pairs. A value is a string or a list of them.
pub(super) fn read_headers(node: Node) -> Headers {
    let listed = node.items().filter_map(|item| {
        let mut pair = item.items();
        item.get("name").zip(item.get("value")).or_else(|| pair.next().zip(pair.next()))
    });
    let mut headers = Headers { node: Some(node), ..Headers::default() };
    for (name, value) in node.members().chain(listed) {
        let is_named = |wanted| name.as_str().is_some_and(|name| name.eq_ignore_ascii_case(wanted));
        let mut values = value.items().chain([value]).filter(|value| !value.is_array() && !value.is_null());
        if is_named("anthropic-beta") {
            headers.betas.extend(values);
        } else if is_named("anthropic-version") {
            headers.version = values.next();
        }
    }
    headers
}
