//! The message that the API returned.

use crate::syntax::Node;

#[derive(Clone, Copy)]
pub struct Reply<'a> {
    pub node: Node<'a>,
    pub stop_reason: Option<Node<'a>>,
}

impl<'a> Reply<'a> {
    pub(super) fn read(node: Node<'a>) -> Self {
        Self { node, stop_reason: node.get("stop_reason") }
    }

    pub fn stopped_for(&self, reason: &str) -> bool {
        self.stop_reason.is_some_and(|node| node.is(reason))
    }

    /// Whether the model ended its turn, so that no result can still come.
    pub fn is_final(&self) -> bool {
        self.stopped_for("end_turn") || self.stopped_for("stop_sequence")
    }

    pub fn container_id(&self) -> Option<Node<'a>> {
        self.node.at(&["container", "id"])
    }
}
