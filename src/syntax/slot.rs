//! The cell of a tree's flat array, and the handle on it. All of the parser's and the tree's unsafe code is here.
//!
//! A [`Node`] is one pointer, so that `Option<Node>` travels in a register. WebAssembly returns anything wider through
//! memory, which costs both time and code at each of the thousands of places that look something up.

use std::cell::Cell;
use std::marker::PhantomData;
use std::ops::Range;
use std::ptr::NonNull;

use super::Tree;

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

pub(super) const ESCAPED: u32 = 1 << 3;
pub(super) const PARTIAL: u32 = 1 << 4;
/// Of a container.
pub(super) const CUT: u32 = 1 << 5;
/// Of a string: it has the escape of a surrogate.
pub(super) const SURROGATE: u32 = CUT;
const HAS_CHILDREN: u32 = 1 << 6;
const LINK_SHIFT: u32 = 7;
/// How many values and keys one document may have.
pub const MAX_VALUES: usize = 32_000_000;

/// One value or key. Its descendants follow it directly; an object's children are key, value, key, value.
struct Slot {
    /// Where its JSON starts. The first slot is no value, and points at the tree instead.
    text: Cell<*const u8>,
    length: u32,
    /// From the low end: the kind, the flags, then the count of its descendants or, if it has none, its own index.
    bits: u32,
}

/// The slots of one value, as the parser writes them.
pub(super) struct Slots<'a> {
    text: &'a str,
    all: Vec<Slot>,
}

impl<'a> Slots<'a> {
    pub fn with_capacity(text: &'a str, capacity: usize) -> Self {
        let mut slots = Self { text, all: Vec::with_capacity(capacity) };
        slots.push(Kind::Null, 0, 0..0);
        slots
    }

    #[inline(always)]
    pub fn len(&self) -> usize {
        self.all.len()
    }

    /// The span must lie on character boundaries of the text.
    #[inline(always)]
    pub fn push(&mut self, kind: Kind, flags: u32, span: Range<usize>) {
        debug_assert!(self.text.get(span.clone()).is_some());
        let index = self.all.len();
        if index == self.all.capacity() {
            self.grow(span.end);
        }
        let slot = Slot {
            text: Cell::new(self.text.as_ptr().wrapping_add(span.start)),
            length: (span.end - span.start) as u32,
            bits: kind as u32 | flags | (index as u32) << LINK_SHIFT,
        };
        // SAFETY: there is room, as `grow` adds some. `Vec::push` would be a call in a build that is tuned for size.
        unsafe {
            self.all.as_mut_ptr().add(index).write(slot);
            self.all.set_len(index + 1);
        }
    }

    /// Makes room for the rest of the text at its density so far, as doubling would waste up to half.
    #[cold]
    fn grow(&mut self, reached: usize) {
        let (count, start) = (self.all.len(), self.all.get(1).map_or(0, |root| self.start_of(root)));
        let expected = count as u64 * (self.text.len() - reached) as u64 / (reached - start + 1) as u64;
        self.all.reserve_exact(expected.min(8 * count as u64) as usize + count / 8 + 16);
    }

    /// Ends the container at `index`, around every slot pushed since.
    #[inline(always)]
    pub fn close(&mut self, index: usize, span: Range<usize>) {
        debug_assert!(self.text.get(span.clone()).is_some());
        let descendants = (self.all.len() - index - 1) as u32;
        let slot = &mut self.all.as_mut_slice()[index];
        slot.length = (span.end - span.start) as u32;
        if descendants > 0 {
            slot.bits = slot.bits & (HAS_CHILDREN - 1) | HAS_CHILDREN | descendants << LINK_SHIFT;
        }
    }

    pub fn mark(&mut self, index: usize, flags: u32) {
        self.all[index].bits |= flags;
    }

    /// Drops the values pushed since there were this many slots.
    pub fn truncate(&mut self, length: usize) {
        self.all.truncate(length);
    }

    pub fn shrink_to_fit(&mut self) {
        self.all.shrink_to_fit();
    }

    pub fn last_span(&self) -> Range<usize> {
        self.all.last().map_or(0..0, |slot| self.start_of(slot)..self.start_of(slot) + slot.length as usize)
    }

    /// The index of the first value or key that starts at or after this offset.
    pub fn first_from(&self, offset: usize) -> usize {
        1 + self.all[1..].partition_point(|slot| self.start_of(slot) < offset)
    }

    fn start_of(&self, slot: &Slot) -> usize {
        slot.text.get().addr() - self.text.as_ptr().addr()
    }
}

/// A cheap handle on one value of a [`Tree`]. Equality is identity, not likeness: for that, compare digests.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Node<'a> {
    /// Any slot of the tree but its first.
    slot: NonNull<Slot>,
    tree: PhantomData<&'a Tree<'a>>,
}

impl<'a> Node<'a> {
    /// The value or key at this index. The root's is 1.
    pub(super) fn new(tree: &'a Tree<'a>, index: usize) -> Option<Self> {
        let slots = tree.slots.all.as_slice();
        // The tree is borrowed for as long as any node lives, so it cannot move from this address.
        slots[0].text.set(std::ptr::from_ref(tree).cast());
        // SAFETY: in bounds by the condition.
        let slot = (1..slots.len()).contains(&index).then(|| unsafe { NonNull::from(slots).cast::<Slot>().add(index) });
        Some(Self { slot: slot?, tree: PhantomData })
    }

    #[inline(always)]
    fn slot(self) -> &'a Slot {
        // SAFETY: the tree owns the slot, and is borrowed for 'a.
        unsafe { &*self.slot.as_ptr() }
    }

    /// # Safety
    ///
    /// That many slots follow this one, or all but one do and the result is only compared.
    #[inline(always)]
    unsafe fn after(self, count: u32) -> Self {
        // SAFETY: promised by the caller.
        Self { slot: unsafe { self.slot.add(count as usize) }, ..self }
    }

    #[inline(always)]
    pub fn kind(self) -> Kind {
        // SAFETY: each of the eight values of three bits is a kind.
        unsafe { std::mem::transmute::<u8, Kind>(self.slot().bits as u8 & 7) }
    }

    #[inline(always)]
    pub(super) fn has(self, flags: u32) -> bool {
        self.slot().bits & flags != 0
    }

    #[inline(always)]
    pub(super) fn descendant_count(self) -> u32 {
        if self.has(HAS_CHILDREN) { self.slot().bits >> LINK_SHIFT } else { 0 }
    }

    /// The JSON text of the value.
    #[inline(always)]
    pub fn raw(self) -> &'a str {
        let Slot { text, length, .. } = self.slot();
        // SAFETY: the parser gave a span on character boundaries, in text that is borrowed for 'a.
        unsafe { str::from_utf8_unchecked(std::slice::from_raw_parts(text.get(), *length as usize)) }
    }

    /// What stands between a string's quotes, escapes and all.
    #[inline(always)]
    pub fn raw_content(self) -> Option<&'a str> {
        let raw = self.raw();
        // SAFETY: a string has both its quotes.
        if self.kind() as u8 == Kind::String as u8 {
            Some(unsafe { raw.get_unchecked(1..raw.len() - 1) })
        } else {
            None
        }
    }

    pub fn tree(self) -> &'a Tree<'a> {
        // SAFETY: `Node::new` left the tree's address in the slot at index 0.
        unsafe { &*self.slot.sub(self.index()).as_ref().text.get().cast() }
    }

    pub(super) fn index(self) -> usize {
        let mut depth = 0;
        loop {
            // SAFETY: a slot with children is followed by the first of them.
            let first = unsafe { self.after(depth) };
            if !first.has(HAS_CHILDREN) {
                return ((first.slot().bits >> LINK_SHIFT) - depth) as usize;
            }
            depth += 1;
        }
    }

    pub fn contains(self, other: Node) -> bool {
        other.slot.addr().get().wrapping_sub(self.slot.addr().get()) / size_of::<Slot>()
            <= self.descendant_count() as usize
    }

    /// This node and all below it, keys included, in the order of the text.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Node<'a>> {
        // SAFETY: that many descendants follow.
        (0..self.descendant_count() + 1).map(move |distance| unsafe { self.after(distance) })
    }

    /// The members of this object that follow the one with this value.
    pub(super) fn members_after(self, value: Node<'a>) -> Members<'a> {
        let mut members = Members(self.children_if(Kind::Object));
        if self.kind() == Kind::Object && value.parent() == Some(self) && value.key() != Some(value) {
            // SAFETY: a value's descendants are among its object's, and a key or the object's end follows them.
            members.0.next = unsafe { value.after(1 + value.descendant_count()) };
        }
        members
    }

    /// The items, or the keys and values, if this is a container of that kind.
    #[inline(always)]
    pub(super) fn children_if(self, kind: Kind) -> Children<'a> {
        let count = if self.kind() as u8 == kind as u8 { self.descendant_count() } else { 0 };
        // SAFETY: that many descendants follow, and `Children` reads nothing at its end.
        unsafe { Children { next: self.after(1), end: self.after(1 + count) } }
    }
}

#[derive(Clone)]
pub struct Children<'a> {
    next: Node<'a>,
    end: Node<'a>,
}

impl<'a> Iterator for Children<'a> {
    type Item = Node<'a>;

    #[inline(always)]
    fn next(&mut self) -> Option<Node<'a>> {
        let child = self.next;
        if child.slot.as_ptr() == self.end.slot.as_ptr() {
            return None;
        }
        // SAFETY: a child's descendants are among its parent's.
        self.next = unsafe { child.after(1 + child.descendant_count()) };
        Some(child)
    }
}

/// An object's keys and values.
#[derive(Clone)]
pub struct Members<'a>(pub(super) Children<'a>);

impl<'a> Iterator for Members<'a> {
    type Item = (Node<'a>, Node<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let key = self.0.next()?;
        // SAFETY: the parser gives each key a value, and a key has no descendants.
        let value = unsafe { key.after(1) };
        self.0.next = unsafe { value.after(1 + value.descendant_count()) };
        Some((key, value))
    }
}
