//! Tells the Messages API's traffic from the rest of a capture.

use crate::syntax::Node;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Endpoint {
    Messages,
    BatchResults,
    /// Bedrock's own API for Claude, whose bodies have another shape.
    Converse,
    Other,
}

/// Other providers' endpoints, whose bodies also have `messages`.
const OTHER_CHATS: [&str; 5] = ["/completions", "/chat", "/responses", "/converse", "/converse-stream"];

impl Endpoint {
    /// Gateways have paths of their own, so an unknown one is judged by its body.
    pub fn of(url: Option<&str>, method: Option<&str>, body: Option<Node>) -> Self {
        let Some(url) = url else { return Self::Messages };
        let path = url.split(['?', '#']).next().unwrap_or(url).trim_end_matches('/');
        let names_claude = || url.contains("anthropic") || url.contains("claude");
        let has = |key| body.is_some_and(|body| body.member(key).is_some());
        let is_ours = match path.rsplit_once("/v1/messages").map(|(_, rest)| rest) {
            Some(rest) if rest.starts_with("/batches/") && rest.ends_with("/results") => return Self::BatchResults,
            _ if method.is_some_and(|method| !method.eq_ignore_ascii_case("post")) => false,
            Some("/batches") => has("requests"),
            Some("" | "/count_tokens") => {
                has("messages") || has("model") || names_claude() || body.is_some_and(Node::is_partial)
            }
            _ if path.contains("/converse") && names_claude() => return Self::Converse,
            _ if OTHER_CHATS.iter().any(|end| path.ends_with(end)) => false,
            _ if path.contains("/invoke") || path.ends_with("redict") => {
                has("messages") && (has("anthropic_version") || names_claude())
            }
            _ => has("messages") && (has("model") || has("max_tokens")),
        };
        if is_ours { Self::Messages } else { Self::Other }
    }
}
