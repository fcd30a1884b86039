//! An exchange as a line of a transcript, with no credential in it.

use crate::fix::quote;
use crate::report::redact::{MASK, redact};
use crate::syntax::{Buffer, Node, Tree};

/// Headers are kept by name, since a gateway's credential may have any name.
const KEPT_HEADERS: [&str; 3] = ["anthropic-version", "anthropic-beta", "content-type"];

/// A token shorter than this could be a word of the conversation, so it is masked only where it is declared.
const SHORTEST_SOUGHT: usize = 8;

pub fn recording(exchange: &str) -> String {
    let buffer = Buffer::input(exchange);
    let tree = Tree::parse(&buffer);
    let (request, response) = (tree.root().get("request"), tree.root().get("response"));
    let part = |key| request.and_then(|request| request.get(key));
    let mut tokens = Vec::new();

    let url = part("url").and_then(Node::as_str).unwrap_or_default();
    let mut line = [r#"{"request":{"url":"#, &quote(&without_secrets(url)), r#","headers":{"#].concat();
    let headers = part("headers").into_iter().flat_map(Node::members);
    for (position, (name, value)) in headers.filter(|(name, _)| KEPT_HEADERS.iter().any(|it| name.is(it))).enumerate() {
        line.extend([if position > 0 { "," } else { "" }, name.raw(), ":", value.raw()]);
    }
    line.extend([r#"},"body":"#, &body_of(part("body"), &mut tokens), "}"]);

    if let Some(status) = response.and_then(|response| response.get("status")) {
        let body = response.and_then(|response| response.get("body"));
        let body = match status.as_integer() {
            Some(200) if body.and_then(Node::raw_content).is_some_and(|text| !text.starts_with('{')) => {
                body.map_or("", Node::raw).to_owned()
            }
            Some(200) => body_of(body, &mut tokens),
            // A gateway's error may quote the key that it refused.
            _ => redacted(body),
        };
        line.extend([r#","response":{"status":"#, status.raw(), r#","body":"#, &body, "}"]);
    }
    line.push_str("}\n");
    tokens.iter().fold(line, |line, token| line.replace(token, MASK))
}

/// Only `beta=true` is worth keeping of a query, and anything else in it may be a key.
fn without_secrets(url: &str) -> String {
    let (address, query) = url.split_once('?').unwrap_or((url, ""));
    [&*redact(address), if query == "beta=true" { "?beta=true" } else { "" }].concat()
}

fn redacted(text: Option<Node>) -> String {
    quote(&redact(text.and_then(Node::as_str).unwrap_or_default()))
}

/// A body as JSON on one line, with the credentials of its MCP servers masked and added to `tokens`.
fn body_of(body: Option<Node>, tokens: &mut Vec<String>) -> String {
    let buffer = body.and_then(Buffer::inside);
    let Some(tree) = buffer.as_ref().map(Tree::parse).filter(|tree| tree.is_strict()) else { return redacted(body) };
    let (root, text) = (tree.root(), tree.buffer().text());
    let (mut json, mut copied) = (String::new(), 0);
    let mut servers_end = 0;
    let mut nodes = root.descendants().peekable();
    while let (Some(key), Some(&value)) = (nodes.next(), nodes.peek()) {
        if key.is("mcp_servers") && key.key() == Some(key) {
            servers_end = value.span().end;
        }
        let is_token = key.is("authorization_token") && key.key() == Some(key);
        let masked = match value.as_str() {
            Some(_) if is_token => MASK.into(),
            Some(other) if value.span().end <= servers_end => redact(other),
            _ => continue,
        };
        tokens
            .extend(value.raw_content().filter(|token| is_token && token.len() >= SHORTEST_SOUGHT).map(str::to_owned));
        json.extend([&text[copied..value.span().start], &quote(&masked)]);
        copied = value.span().end;
    }
    (json + &text[copied..root.span().end]).replace(['\n', '\r'], "")
}
