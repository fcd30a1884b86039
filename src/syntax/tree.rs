//! A parsed JSON value: one flat array of spans over text that it only borrows.

use std::cell::RefCell;
use std::ops::Range;

use elsa::FrozenMap;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::parser::{self, Parsed, SyntaxError};
use super::{Buffer, Node, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[repr(u8)]
pub enum Kind {
    Null,
    False,
    True,
    Number,
    String,
    Array,
    Object,
    /// A value that the text does not show: elided with `...`, or beyond repair.
    Unknown,
}

/// One value or key. Its descendants follow it directly; an object's children are key, value, key, value.
#[derive(Clone, Copy)]
pub(super) struct Slot {
    pub start: u32,
    pub end: u32,
    /// From the low end: three bits of kind, three of flags, then the count of descendants.
    bits: u32,
}

impl Slot {
    pub const ESCAPED: u32 = 1 << 3;
    pub const PARTIAL: u32 = 1 << 4;
    pub const CUT: u32 = 1 << 5;
    const COUNT_SHIFT: u32 = 6;
    pub const MAX_DESCENDANTS: usize = (u32::MAX >> Self::COUNT_SHIFT) as usize;

    #[inline(always)]
    pub fn new(kind: Kind, flags: u32, start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32, bits: kind as u32 | flags }
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        match self.bits & 7 {
            0 => Kind::Null,
            1 => Kind::False,
            2 => Kind::True,
            3 => Kind::Number,
            4 => Kind::String,
            5 => Kind::Array,
            6 => Kind::Object,
            _ => Kind::Unknown,
        }
    }

    #[inline(always)]
    pub fn has(self, flags: u32) -> bool {
        self.bits & flags != 0
    }

    pub fn mark(&mut self, flags: u32) {
        self.bits |= flags;
    }

    #[inline(always)]
    pub fn descendants(self) -> u32 {
        self.bits >> Self::COUNT_SHIFT
    }

    #[inline(always)]
    pub fn close(&mut self, end: usize, descendants: usize) {
        self.end = end as u32;
        self.bits |= (descendants as u32) << Self::COUNT_SHIFT;
    }
}

pub struct Tree<'a> {
    pub(super) buffer: &'a Buffer<'a>,
    pub(super) text: &'a str,
    pub(super) slots: Vec<Slot>,
    /// This value's index among the lines or events of its buffer.
    pub(super) item: Option<usize>,
    /// The few strings with escapes that anyone asked for, by slot.
    pub(super) unescaped: FrozenMap<u32, Box<str>, FxBuildHasher>,
    /// The children of large containers, so that placing many issues is not quadratic.
    pub(super) child_lists: RefCell<FxHashMap<u32, Vec<u32>>>,
    error: Option<SyntaxError>,
    first_elision: Option<Range<usize>>,
    lenient: bool,
    rest: usize,
}

impl<'a> Tree<'a> {
    /// Parses the first value in the buffer. This never fails: see [`Tree::error`].
    pub fn parse(buffer: &'a Buffer<'a>) -> Self {
        Self::parse_within(buffer, 0..buffer.text().len(), None)
    }

    /// Parses the first value in part of a buffer. `item` is its index in pointers, if it is one of several.
    pub fn parse_within(buffer: &'a Buffer<'a>, within: Range<usize>, item: Option<usize>) -> Self {
        let text = buffer.text();
        let Parsed { slots, error, first_elision, lenient, rest } =
            parser::parse(&text.as_bytes()[..within.end], within.start);
        let (unescaped, child_lists) = Default::default();
        Self { buffer, text, slots, item, unescaped, child_lists, error, first_elision, lenient, rest }
    }

    /// Gives back the room that parsing reserved, for a tree that is kept beside many others.
    pub fn shrunk(mut self) -> Self {
        self.slots.shrink_to_fit();
        self
    }

    pub fn root(&self) -> Node<'_> {
        Node::new(self, 0)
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

    /// The offset of whatever follows the value and the blank space after it.
    pub fn rest(&self) -> usize {
        self.rest
    }

    /// The place of some text, with the pointer of the innermost value around it.
    pub fn place_of(&self, span: Range<usize>) -> Place {
        let around = |slot: &Slot| slot.start as usize <= span.start && span.end <= slot.end as usize;
        let innermost = self.slots.iter().rposition(around).unwrap_or(0);
        Place::new(Node::new(self, innermost as u32).pointer(), self.buffer.span_in_input(span))
    }

    /// The value or key that starts at this offset.
    pub fn node_at(&self, offset: usize) -> Option<Node<'_>> {
        let index = self.slots.partition_point(|slot| (slot.start as usize) < offset);
        (self.slots.get(index)?.start as usize == offset).then(|| Node::new(self, index as u32))
    }
}
