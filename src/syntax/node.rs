//! A cheap handle on one value of a [`Tree`].

use std::fmt;
use std::ops::Range;

use super::tree::Slot;
use super::{Kind, Place, Tree, escapes};

#[derive(Clone, Copy)]
pub struct Node<'a> {
    pub(super) tree: &'a Tree<'a>,
    pub(super) index: u32,
}

/// Identity, not likeness: for that, compare digests.
impl PartialEq for Node<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.tree, other.tree)
    }
}

impl<'a> Node<'a> {
    #[inline(always)]
    pub(super) fn new(tree: &'a Tree<'a>, index: u32) -> Self {
        Self { tree, index }
    }

    #[inline(always)]
    pub(super) fn slot(self) -> Slot {
        self.tree.slots[self.index as usize]
    }

    /// The index just past this node's descendants.
    #[inline(always)]
    pub(super) fn end_index(self) -> u32 {
        self.index + 1 + self.slot().descendants()
    }

    pub fn tree(self) -> &'a Tree<'a> {
        self.tree
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        self.slot().kind()
    }

    pub fn is_null(self) -> bool {
        self.kind() == Kind::Null
    }

    pub fn is_true(self) -> bool {
        self.kind() == Kind::True
    }

    pub fn is_string(self) -> bool {
        self.kind() == Kind::String
    }

    pub fn is_array(self) -> bool {
        self.kind() == Kind::Array
    }

    pub fn is_object(self) -> bool {
        self.kind() == Kind::Object
    }

    /// Whether the text leaves out this value, or some of its members, so that nothing follows from an absence.
    #[inline]
    pub fn is_partial(self) -> bool {
        self.kind() == Kind::Unknown || self.slot().has(Slot::PARTIAL)
    }

    /// Whether this container's closing bracket is missing.
    pub fn is_cut(self) -> bool {
        self.slot().has(Slot::CUT)
    }

    /// The span in this node's own buffer.
    #[inline(always)]
    pub fn span(self) -> Range<usize> {
        let slot = self.slot();
        slot.start as usize..slot.end as usize
    }

    /// The JSON text of the value.
    pub fn raw(self) -> &'a str {
        &self.tree.text[self.span()]
    }

    /// What stands between a string's quotes, escapes and all.
    #[inline(always)]
    pub fn raw_content(self) -> Option<&'a str> {
        let slot = self.slot();
        (slot.kind() == Kind::String).then(|| &self.tree.text[slot.start as usize + 1..slot.end as usize - 1])
    }

    /// A string's text. One with escapes is decoded once and kept, so prefer [`Node::is_blank`] for long prose.
    #[inline]
    pub fn as_str(self) -> Option<&'a str> {
        let raw = self.raw_content()?;
        Some(if self.has_escapes() { self.unescaped(raw) } else { raw })
    }

    pub(super) fn has_escapes(self) -> bool {
        self.slot().has(Slot::ESCAPED)
    }

    #[cold]
    fn unescaped(self, raw: &str) -> &'a str {
        let cache = &self.tree.unescaped;
        cache.get(&self.index).unwrap_or_else(|| cache.insert(self.index, escapes::unescape(raw).into()))
    }

    /// Whether this is the given string, however it is spelt.
    #[inline]
    pub fn is(self, text: &str) -> bool {
        let slot = self.slot();
        let may_match = (slot.end - slot.start) as usize == text.len() + 2 || slot.has(Slot::ESCAPED);
        may_match && self.as_str() == Some(text)
    }

    /// Whether this is a string of nothing but white space. Stops at the first other character.
    pub fn is_blank(self) -> bool {
        let Some(mut rest) = self.raw_content() else { return false };
        loop {
            rest = rest.trim_start();
            if !rest.starts_with('\\') {
                return rest.is_empty();
            }
            match escapes::decode_escape(rest) {
                (character, length) if character.is_whitespace() => rest = &rest[length..],
                _ => return false,
            }
        }
    }

    /// Whether this is `""`, `[]` or `{}`.
    pub fn is_empty(self) -> bool {
        match self.kind() {
            Kind::String => self.span().len() == 2,
            Kind::Array | Kind::Object => self.slot().descendants() == 0 && !self.is_partial(),
            _ => false,
        }
    }

    pub fn as_bool(self) -> Option<bool> {
        matches!(self.kind(), Kind::True | Kind::False).then(|| self.is_true())
    }

    /// A number in thousandths, rounded away from zero and saturating. It stands in for floats, whose parser is large.
    pub fn as_thousandths(self) -> Option<i64> {
        (self.kind() == Kind::Number).then(|| super::number::scaled(self.raw(), 3).0)
    }

    /// A whole number, also when written `1024.0` or `1e3`. A huge one saturates.
    pub fn as_integer(self) -> Option<i64> {
        let (value, is_exact) = (self.kind() == Kind::Number).then(|| super::number::scaled(self.raw(), 0))?;
        is_exact.then_some(value)
    }

    /// An array's items; nothing for any other value.
    #[inline]
    pub fn items(self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.children_if(Kind::Array)
    }

    /// An object's keys and values, in order; nothing for any other value.
    #[inline]
    pub fn members(self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> + Clone {
        let mut children = self.children_if(Kind::Object);
        std::iter::from_fn(move || Some((children.next()?, children.next()?)))
    }

    #[inline(always)]
    pub(super) fn children_if(self, kind: Kind) -> Children<'a> {
        let end = if self.kind() == kind { self.end_index() } else { 0 };
        Children { tree: self.tree, next: self.index + 1, end }
    }

    /// A member's value, even if null. Of repeated keys the last counts, as it does for the API.
    pub fn member(self, key: &str) -> Option<Node<'a>> {
        let mut found = None;
        for (name, value) in self.members() {
            if name.is(key) {
                found = Some(value);
            }
        }
        found
    }

    /// A member's value. Null counts as absent.
    #[inline]
    pub fn get(self, key: &str) -> Option<Node<'a>> {
        self.member(key).filter(|value| !value.is_null())
    }

    /// The value at the end of a chain of keys.
    pub fn at(self, keys: &[&str]) -> Option<Node<'a>> {
        keys.iter().try_fold(self, |node, key| node.get(key))
    }

    pub fn str(self, key: &str) -> Option<&'a str> {
        self.member(key)?.as_str()
    }

    /// The `type` member.
    pub fn tag(self) -> Option<&'a str> {
        self.str("type")
    }

    /// The items of the array under a key; nothing if there is no such array.
    pub fn list(self, key: &str) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.member(key).unwrap_or(self).children_if(Kind::Array).take_if(self.is_object())
    }

    /// This node and all below it, keys included, in the order of the text.
    pub fn descendants(self) -> impl Iterator<Item = Node<'a>> {
        (self.index..self.end_index()).map(move |index| Node::new(self.tree, index))
    }

    pub fn contains(self, other: Node) -> bool {
        std::ptr::eq(self.tree, other.tree) && (self.index..self.end_index()).contains(&other.index)
    }

    /// The node that this one was copied from or stands for, if it is part of an [`Assembly`](super::Assembly).
    pub fn original(self) -> Node<'a> {
        self.tree.buffer.source_of(self).map_or(self, Node::original)
    }

    /// Where this is in the input.
    pub fn place(self) -> Place {
        let original = self.original();
        Place::new(original.pointer(), original.tree.buffer.span_in_input(original.span()))
    }
}

/// For messages: a string's text or another value's JSON, cut short if it is long.
impl fmt::Display for Node<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        const LONGEST: usize = 200;
        let text = self.as_str().unwrap_or_else(|| self.raw());
        match text.char_indices().nth(LONGEST) {
            // Half a credential would slip past the redactor, so the cut drops the word that it falls in.
            Some((end, _)) => {
                write!(formatter, "{}…", text[..end].trim_end_matches(|last: char| last > ' ' && last != ','))
            }
            None => formatter.write_str(text),
        }
    }
}

#[derive(Clone)]
pub(super) struct Children<'a> {
    tree: &'a Tree<'a>,
    next: u32,
    end: u32,
}

impl Children<'_> {
    fn take_if(self, wanted: bool) -> Self {
        Self { end: if wanted { self.end } else { 0 }, ..self }
    }
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Node<'a>> {
        if self.next >= self.end {
            return None;
        }
        let child = Node::new(self.tree, self.next);
        self.next = child.end_index();
        Some(child)
    }
}
