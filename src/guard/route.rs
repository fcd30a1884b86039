//! Which requests are the guard's business, told by path alone, since gateways have hosts of their own.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Route {
    Untouched,
    Checked,
    /// The endpoint of this name retains data, which the plan forbids.
    Barred(&'static str),
}

impl Route {
    pub(super) fn of(method: &str, url: &str, has_version_header: bool, bars_retention: bool) -> Self {
        let path = url.split(['?', '#']).next().unwrap_or_default();
        let segments: Vec<_> = path.split('/').filter(|segment| !segment.is_empty()).collect();
        // A gateway may leave out the version. Without it, only the header tells these paths from any other API's.
        let is_endpoint = |at: usize| has_version_header || at > 0 && segments[at - 1] == "v1";
        let endpoint_at = |at: usize| match segments[at..] {
            _ if !is_endpoint(at) => None,
            ["messages", "batches", ..] if bars_retention => Some(Self::Barred("Message Batches")),
            ["files", ..] if bars_retention => Some(Self::Barred("Files")),
            ["skills", ..] if bars_retention => Some(Self::Barred("Skills")),
            ["messages"] | ["messages", "count_tokens" | "batches"] => Some(Self::Checked),
            _ => None,
        };
        let is_cloud = match segments[..] {
            [.., "model", _, "invoke" | "invoke-with-response-stream"] => true,
            [.., "publishers", "anthropic", "models", model] => model.ends_with("awPredict"),
            _ => false,
        };
        match (0..segments.len()).rev().find_map(endpoint_at).or(is_cloud.then_some(Self::Checked)) {
            Some(Self::Checked) if !method.eq_ignore_ascii_case("POST") => Self::Untouched,
            route => route.unwrap_or(Self::Untouched),
        }
    }
}

/// Bedrock serves every provider's models on one path. A body for Claude always has `anthropic_version`.
/// The URL stands first in an exchange.
pub(super) fn is_for_another_provider(exchange: &str) -> bool {
    let envelope = exchange.split_once(",\"headers\":").map_or(exchange, |(opening, _)| opening);
    envelope.contains("/invoke") && !envelope.contains("claude") && !exchange.contains("anthropic_version")
}
