//! Plans: the document, and the policy that it sets for traffic.

use crate::syntax::Node;

/// A plan, or the envelope of a trace.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub root: Node<'a>,
    pub is_trace: bool,
}

/// What traffic is held to. It owns its data, so it outlives the plan's text.
pub struct Policy {
    pub zdr: bool,
    pub hipaa: bool,
}

/// An `.mcp.json` file.
pub struct McpConfig<'a> {
    pub root: Node<'a>,
}
