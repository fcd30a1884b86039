//! Governance keys that a request makes necessary.

use super::walk::is_misspelt;
use crate::catalog::shapes::Type;
use crate::catalog::shapes::plan::GOVERNANCE;
use crate::rules::prelude::*;

/// Where to report that a setting is missing or fails `is_safe`; none if it is sound, or another rule names the cause.
///
/// A plan must state it. A trace is held only to what it states, and the place is then the tool that needs it.
pub(super) fn unmet<'a>(
    policy: &Policy<'a>,
    needed_by: Node<'a>,
    path: &[&str],
    is_safe: &dyn Fn(Node) -> bool,
) -> Option<Node<'a>> {
    let plan = policy.plan;
    // Traffic that stays within its plan needs nothing that the plan did not.
    let mut node = plan.governance().filter(|it| it.is_object() && policy.planned.is_none())?;
    for (depth, key) in path.iter().enumerate() {
        let is_inner = depth + 1 < path.len();
        node = match node.member(key) {
            Some(value) if value.is_null() || is_inner && !value.is_object() => return None,
            Some(value) => value,
            None if plan.is_trace || is_inner && is_misspelt(node, key) => return None,
            None if is_named_by_table(&path[..depth]) && is_misspelt(node, key) => return None,
            None => return Some(node.key().unwrap_or(node)),
        };
    }
    (!is_safe(node)).then_some(if plan.is_trace { needed_by } else { node })
}

/// Whether the keys under this path are the table's, so that a slip in one is reported as an unknown field.
fn is_named_by_table(path: &[&str]) -> bool {
    path.first().and_then(|key| GOVERNANCE.field(key)).is_none_or(|field| matches!(field.ty, Type::Object(_)))
}

/// A value of the wrong type counts as safe here, since it is reported as that.
pub(super) fn is_not_false(value: Node) -> bool {
    value.as_bool() != Some(false)
}

pub(super) fn lists(value: Node, wanted: &str) -> bool {
    !value.is_array() || value.items().any(|item| item.is(wanted))
}

pub(super) fn first_tool<'c>(conversation: &'c Conversation, test: fn(&Tool) -> bool) -> Option<&'c Tool<'c>> {
    conversation.tools.all.iter().find(|tool| test(tool))
}

/// The first thing that makes the API run a loop of its own.
pub(super) fn first_server_tool<'c>(conversation: &'c Conversation) -> Option<Node<'c>> {
    let tool = first_tool(conversation, |tool| tool.is_server() || tool.from_code);
    tool.map(|tool| tool.node).or(conversation.body.mcp_servers)
}

pub(super) fn runs_code(tool: &Tool) -> bool {
    tool.from_code || tool.is(ToolFamily::CodeExecution)
}
