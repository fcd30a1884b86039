//! Paths and JSON Pointers, worked out only for the few nodes that get reported.

use std::fmt::Write;

use super::{Kind, Node};

/// Below this many descendants, walking a container's children is quicker than listing them.
const LARGE_CONTAINER: u32 = 512;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl Step<'_> {
    pub fn join(steps: &[Self], separator: char) -> String {
        let mut path = String::with_capacity(48);
        for (position, step) in steps.iter().enumerate() {
            if position > 0 {
                path.push(separator);
            }
            match step {
                Self::Key(key) => path.push_str(key),
                Self::Index(index) => _ = write!(path, "{index}"),
            }
        }
        path
    }
}

impl<'a> Node<'a> {
    /// Each step from `ancestor` down to this node, with the value that it leads to. A key leads to its value.
    pub fn path_from(self, ancestor: Node<'a>) -> impl Iterator<Item = (Step<'a>, Node<'a>)> {
        let mut current = ancestor;
        std::iter::from_fn(move || {
            if current == self || !current.contains(self) {
                return None;
            }
            let (ordinal, child) = current.child_towards(self);
            let (step, value) = match (current.kind(), ordinal % 2) {
                (Kind::Array, _) => (Step::Index(ordinal), child),
                (_, 0) => (Step::Key(child.as_str().unwrap_or("")), child.neighbour(1)),
                _ => (Step::Key(child.neighbour(-1).as_str().unwrap_or("")), child),
            };
            current = value;
            Some((step, value))
        })
    }

    /// The array or object that holds this value or key.
    pub fn parent(self) -> Option<Node<'a>> {
        let root = self.tree().root();
        let ancestors = std::iter::once(root).chain(self.path_from(root).map(|(_, value)| value));
        ancestors.take_while(|&ancestor| ancestor != self && ancestor.contains(self)).last()
    }

    /// The key that this value stands under, if it is an object's member.
    pub fn key(self) -> Option<Node<'a>> {
        let parent = self.parent().filter(|parent| parent.is_object())?;
        Some(if parent.child_towards(self).0 % 2 == 0 { self } else { self.neighbour(-1) })
    }

    /// Whether this lies in a member that a later one with the same key replaces. Only a few of those are looked at,
    /// or many faults in one object would take quadratic time.
    pub fn is_overridden(self) -> bool {
        const REACH: usize = 64;
        let mut parent = self.tree().root();
        self.path_from(parent).any(|(step, value)| {
            let mut later = std::mem::replace(&mut parent, value).members_after(value).take(REACH);
            matches!(step, Step::Key(name) if later.any(|(key, _)| key.is(name)))
        })
    }

    pub(super) fn pointer(self) -> String {
        let mut pointer = self.tree().buffer.pointer_prefix();
        let steps = self.path_from(self.tree().root()).map(|(step, _)| step);
        for step in self.tree().item.map(Step::Index).into_iter().chain(steps) {
            pointer.push('/');
            match step {
                Step::Key(key) if !key.bytes().any(|byte| matches!(byte, b'~' | b'/')) => pointer.push_str(key),
                Step::Key(key) => key.chars().for_each(|character| match character {
                    '~' => pointer.push_str("~0"),
                    '/' => pointer.push_str("~1"),
                    _ => pointer.push(character),
                }),
                Step::Index(index) => _ = write!(pointer, "{index}"),
            }
        }
        pointer
    }

    fn neighbour(self, distance: isize) -> Node<'a> {
        Node::new(self.tree(), self.index().wrapping_add_signed(distance)).unwrap_or(self)
    }

    /// The child that is or holds `target`, with its position among the children.
    fn child_towards(self, target: Node) -> (usize, Node<'a>) {
        let children = self.children_if(self.kind());
        if self.descendant_count() < LARGE_CONTAINER {
            return children.enumerate().find(|(_, child)| child.contains(target)).unwrap_or((0, self));
        }
        let (mut lists, wanted) = (self.tree().child_lists.borrow_mut(), target.index());
        let list = lists.entry(self.index()).or_insert_with(|| children.map(Node::index).collect());
        let ordinal = list.partition_point(|&index| index <= wanted) - 1;
        (ordinal, Node::new(self.tree(), list[ordinal]).unwrap_or(self))
    }
}
