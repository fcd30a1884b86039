//! Tells plans and governed traces from other JSON. It leans towards yes: a typo must never switch a policy off.

use crate::catalog::shapes::plan::{ACTIVATIONS, GOVERNANCE};
use crate::suggest::near_miss;
use crate::syntax::Node;

/// A document that is not itself traffic.
#[derive(Clone, Copy)]
pub enum Document<'a> {
    Plan(Node<'a>),
    /// The envelope of the exchanges that follow, up to `TraceEnd`.
    Trace(Node<'a>),
    TraceEnd,
    McpConfig(Node<'a>),
}

/// For an object that is no trace.
pub fn is_plan(object: Node) -> bool {
    let (mut is_versioned, mut request, mut is_answered) = (false, None, false);
    for (key, value) in object.members() {
        match key.name() {
            // The keys of a request, which is the commonest input.
            "model" | "messages" | "max_tokens" | "system" | "tools" | "stream" | "metadata" => {}
            "response" => is_answered = true,
            "request" => request = Some(value),
            "schema_version" => is_versioned = true,
            _ if states_policy(key, value) => return true,
            _ => {}
        }
    }
    let has_plan_key = || object.members().any(|(key, _)| is_plan_key(key));
    let is_planned = |request: Node| match request.member("messages") {
        Some(_) => is_versioned && !is_answered,
        None => request.member("body").is_none() && request.member("model").is_some() && !is_answered,
    };
    (is_versioned || request.is_some()) && has_plan_key() || request.is_some_and(is_planned)
}

/// Whether a member of a trace's envelope is, or was meant to be, its plan, activation or governance.
pub fn is_governing(key: Node, value: Node) -> bool {
    let is_misplaced = || key.as_str().is_some_and(|key| GOVERNANCE.field(key).is_some()) && !key.is("models");
    is_plan_key(key) || states_policy(key, value) || is_misplaced() || key.is("plan") || is_plan(value)
}

fn is_plan_key(key: Node) -> bool {
    near_miss(key.text(), &mut ["governance", "activation"].into_iter()).is_some()
}

/// An activation's id, or an arrangement, under whatever key.
fn states_policy(key: Node, value: Node) -> bool {
    let is_arrangement = |key: Node| key.is("zdr") || key.is("hipaa");
    let is_activation = value.as_str().is_some_and(|id| ACTIVATIONS.contains(&id)) && is_plan_key(key);
    is_activation || is_arrangement(key) || value.members().any(|(key, _)| is_arrangement(key))
}

pub(super) fn is_mcp_config(object: Node) -> bool {
    object.member("mcpServers").is_some() && ["model", "messages"].iter().all(|key| object.member(key).is_none())
}
