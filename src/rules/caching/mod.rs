//! Cache breakpoints, which the walk of the shapes collects.

mod cache_breakpoints_exceeded;
mod cache_ttl_order;

use super::prelude::*;

family! {
    FAMILY = "caching",
    applies: |_| false,
    rules: [cache_breakpoints_exceeded, cache_ttl_order],
}

/// A request's `cache_control` markers.
struct Breakpoints<'a> {
    /// Those on tools and blocks, in the order that the API reads them.
    explicit: Vec<Node<'a>>,
    /// The request's own, which the API puts on the last block.
    automatic: Option<Node<'a>>,
    /// The explicit one on the last block.
    last: Option<Node<'a>>,
}

pub(super) fn judge<'a>(conversation: &Conversation<'a>, markers: &[Node<'a>], out: &mut Reporter) {
    if markers.len() < 2 {
        return;
    }
    let body = &conversation.body;
    let mut explicit = Vec::with_capacity(markers.len());
    match body.node {
        Some(_) => {
            for part in [body.tools, body.system, body.messages].into_iter().flatten() {
                explicit.extend(markers.iter().filter(|&&marker| part.contains(marker)));
            }
        }
        None => explicit.extend(markers),
    }
    let last = conversation.sent_blocks().last().and_then(|block| block.node.get("cache_control"));
    let breakpoints = Breakpoints { explicit, automatic: body.cache_control, last };
    cache_breakpoints_exceeded::check(&breakpoints, &mut out.under(&cache_breakpoints_exceeded::RULE));
    cache_ttl_order::check(&breakpoints, &mut out.under(&cache_ttl_order::RULE));
}

#[cfg(not(target_arch = "wasm32"))]
fn cached(ttl: &str) -> super::examples::Value {
    use super::examples::*;
    with(text("The timetable."), json!({ "cache_control": { "type": "ephemeral", "ttl": ttl } }))
}
