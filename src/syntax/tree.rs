//! A parsed JSON value: one flat array of spans over text that it only borrows.

use std::cell::RefCell;
use std::ops::Range;

use elsa::FrozenMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::parser::{self, Parsed, SyntaxError};
use super::slot::{SURROGATE, Slots};
use super::{Buffer, Node, Place};

pub struct Tree<'a> {
    pub(super) buffer: &'a Buffer<'a>,
    pub(super) slots: Slots<'a>,
    /// This value's index among the lines or events of its buffer.
    pub(super) item: Option<usize>,
    /// The few strings with escapes that anyone asked for, by slot.
    pub(super) unescaped: FrozenMap<usize, Box<str>, FxBuildHasher>,
    /// The children of large containers, so that placing many issues is not quadratic.
    pub(super) child_lists: RefCell<FxHashMap<usize, Vec<usize>>>,
    error: Option<SyntaxError>,
    first_elision: Option<Range<usize>>,
    lenient: bool,
    string_flags: u32,
    rest: usize,
}

impl<'a> Tree<'a> {
    /// Parses the first value in the buffer. This never fails: see [`Tree::error`].
    pub fn parse(buffer: &'a Buffer<'a>) -> Self {
        Self::parse_within(buffer, 0..buffer.text().len(), None)
    }

    /// Parses the first value in part of a buffer. `item` is its index in pointers, if it is one of several.
    pub fn parse_within(buffer: &'a Buffer<'a>, within: Range<usize>, item: Option<usize>) -> Self {
        let Parsed { slots, error, first_elision, lenient, string_flags, rest } =
            parser::parse(&buffer.text()[..within.end], within.start);
        let (unescaped, child_lists) = Default::default();
        Self { buffer, slots, item, unescaped, child_lists, error, first_elision, lenient, string_flags, rest }
    }

    /// Gives back the room that parsing reserved, for a tree that is kept beside many others.
    pub fn shrunk(mut self) -> Self {
        self.slots.shrink_to_fit();
        self
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, 1).expect("a parse yields a value")
    }

    pub fn buffer(&self) -> &'a Buffer<'a> {
        self.buffer
    }

    /// The first syntax error. Later ones are mostly its echoes.
    pub fn error(&self) -> Option<&SyntaxError> {
        self.error.as_ref()
    }

    /// Where the first `...` stands for something left out.
    pub fn first_elision(&self) -> Option<Range<usize>> {
        self.first_elision.clone()
    }

    /// Whether the value is JSON by the letter: no error, comment, trailing comma or elision.
    pub fn is_strict(&self) -> bool {
        self.error.is_none() && self.first_elision.is_none() && !self.lenient
    }

    /// Whether any string has the escape of a surrogate, paired or not.
    pub fn has_surrogates(&self) -> bool {
        self.string_flags & SURROGATE != 0
    }

    /// The offset of whatever follows the value and the blank space after it.
    pub fn rest(&self) -> usize {
        self.rest
    }

    /// The place of some text, with the pointer of the innermost value around it.
    pub fn place_of(&self, span: Range<usize>) -> Place {
        let around = |node: &Node| node.span().start <= span.start && span.end <= node.span().end;
        let innermost = self.root().descendants().rfind(around).unwrap_or(self.root());
        Place::new(innermost.pointer(), self.buffer.span_in_input(span))
    }

    /// The value or key that starts at this offset.
    pub fn node_at(&self, offset: usize) -> Option<Node<'_>> {
        Node::new(self, self.slots.first_from(offset)).filter(|node| node.span().start == offset)
    }
}
