//! Digests of the fields that a thread or a resumed request must repeat.

use super::{Conversation, Earlier};
use crate::syntax::{Node, digest_text};

#[rustfmt::skip]
const NAMES: [&str; 17] = [
    "model", "system", "tools", "tool_choice", "thinking", "output_config", "mcp_servers", "context_management",
    "container", "cache_control", "betas", "fallbacks", "stop_sequences", "temperature", "top_p", "top_k", "speed",
];

/// What may change inside those fields.
const FREE: &[&str] = &["authorization_token", "cache_control", "block_binding"];

/// A digest for each of `NAMES`; none where the input does not show the field.
pub struct Settings([Option<u64>; NAMES.len()]);

impl Settings {
    /// None unless the request uses a thread or resumption.
    pub(super) fn of(conversation: &Conversation) -> Option<Box<Self>> {
        let body = &conversation.body;
        let node = body.thread.or(body.resumption).and(body.node)?;
        Some(Box::new(Self(NAMES.map(|name| digest(conversation, node, name)))))
    }
}

fn digest(conversation: &Conversation, body: Node, name: &str) -> Option<u64> {
    let envelope = &conversation.envelope;
    let value = match name {
        "betas" => {
            // A sum, since their order does not count.
            let sum = envelope.betas.iter().map(|(name, _)| digest_text(name)).fold(0, u64::wrapping_add);
            return envelope.headers_known.then_some(sum);
        }
        "fallbacks" => return Some(conversation.body.fallbacks.is_some().into()),
        "container" => body.at(&["container", "skills"]),
        _ => body.get(name),
    };
    let is_shown = !body.is_partial() && !value.is_some_and(|value| value.descendants().any(Node::is_partial));
    is_shown.then(|| value.map_or(0, |value| value.digest_without(FREE)))
}

impl Earlier {
    /// Whether it stopped at a limit, so that a resumption token can continue it.
    pub fn is_resumable(&self) -> bool {
        matches!(self.stop_reason, Some("pause_turn" | "max_tokens" | "server_timeout"))
    }
}

impl<'a> Conversation<'a> {
    /// Each field that differs from the earlier request's, with its value, or the body if it is absent now.
    pub fn settings_changed_since(&self, earlier: &Earlier) -> impl Iterator<Item = (&'static str, Node<'a>)> {
        let both = earlier.settings.as_deref().zip(self.body.node);
        NAMES.iter().enumerate().filter_map(move |(position, &name)| {
            let (then, body) = both?;
            (then.0[position]? != digest(self, body, name)?).then(|| (name, body.get(name).unwrap_or(body)))
        })
    }
}
