//! Where each recorder and SDK keeps the parts of an HTTP exchange.

use super::Headers;
use super::http::as_response;
use crate::syntax::Node;

const URL_KEYS: [&str; 3] = ["url", "uri", "path"];
/// The Python SDK's debug line has `json_data`, and the AI SDK's errors `requestBodyValues`.
const REQUEST_BODY_KEYS: [&str; 7] =
    ["body", "parsed_body", "postData", "json_data", "json_body", "json_body_str", "requestBodyValues"];
const RESPONSE_BODY_KEYS: [&str; 6] = ["body", "parsed_body", "body_raw", "events", "json_body", "json_body_str"];
const STATUS_KEYS: [&str; 4] = ["status", "status_code", "code", "statusCode"];

#[derive(Clone, Copy, Default)]
pub(super) struct Sent<'a> {
    pub url: Option<Node<'a>>,
    pub method: Option<&'a str>,
    pub headers: Option<Node<'a>>,
    pub body: Option<Node<'a>>,
    pub on_wire: bool,
    /// It is shown as a request, not as one side of an exchange.
    pub stands_alone: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Received<'a> {
    pub status: Option<u16>,
    pub body: Option<Node<'a>>,
}

/// Both sides of an object that is an exchange.
pub(super) fn sides_of(exchange: Node) -> Option<(Sent, Received)> {
    let request = first_of(exchange, &["request", "when"]);
    let response = first_of(exchange, &["response", "then"]);
    if request.is_none() && first_of(exchange, &URL_KEYS).is_some() {
        // nock and the SDKs' logs have the request's fields at the top.
        let (headers, is_nock) = (first_of(exchange, &["reqheaders", "headers"]), exchange.get("scope").is_some());
        let sent = Sent { headers, stands_alone: !is_nock, ..Sent::read(exchange) };
        let received = Received { status: status_of(exchange), body: response.or(exchange.get("responseBody")) };
        let is_json = |body: Node| body.is_object() || body.raw().starts_with("\"{");
        return (is_nock && sent.method.is_some() || sent.body.is_some_and(is_json)).then_some((sent, received));
    }
    let (sent, received) =
        (request.map(Sent::read).unwrap_or_default(), response.map(Received::read).unwrap_or_default());
    (sent.body.or(sent.url).or(received.body).is_some()).then_some((sent, received))
}

impl<'a> Sent<'a> {
    /// A side of an exchange may also be the body itself.
    pub fn read(side: Node<'a>) -> Self {
        let body = first_of(side, &REQUEST_BODY_KEYS).or_else(|| side.at(&["options", "body"]));
        Self {
            url: first_of(side, &URL_KEYS),
            method: side.str("method"),
            headers: first_of(side, &["headers", "header"]),
            body: body.map_or_else(|| side.get("messages").map(|_| side), unwrapped),
            on_wire: body.is_some(),
            stands_alone: false,
        }
    }
}

impl<'a> Received<'a> {
    pub fn read(side: Node<'a>) -> Self {
        let body = match first_of(side, &RESPONSE_BODY_KEYS) {
            Some(body) => unwrapped(body),
            None if as_response(side).is_some() => Some(side),
            None => side.at(&["content", "text"]),
        };
        Self { status: status_of(side), body }
    }
}

/// VCR keeps a body under `string`, and HAR under `text`, beside its encoding or type.
fn unwrapped(body: Node) -> Option<Node> {
    let is_wrapper_key = |key: Node| {
        matches!(
            key.as_str(),
            Some("string" | "base64_string" | "raw_gzip" | "encoding" | "file" | "text" | "mimeType" | "params")
        )
    };
    if !body.members().next().is_some_and(|(key, _)| is_wrapper_key(key)) || body.member("messages").is_some() {
        return Some(body);
    }
    first_of(body, &["string", "base64_string", "raw_gzip", "text"])
}

fn status_of(side: Node) -> Option<u16> {
    let number =
        |status: Node| status.as_integer().or_else(|| status.as_str()?.get(..3)?.parse::<u16>().ok().map(i64::from));
    let status = first_of(side, &STATUS_KEYS)?;
    let status = number(first_of(status, &STATUS_KEYS).unwrap_or(status))?;
    // Browsers record 0 for a request that got no answer.
    status.try_into().ok().filter(|&status| status > 0)
}

fn first_of<'a>(object: Node<'a>, keys: &[&str]) -> Option<Node<'a>> {
    keys.iter().find_map(|key| object.get(key))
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
