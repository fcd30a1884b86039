//! Byte offsets to UTF-16 offsets, lines and columns.

use wide::u8x16;

use super::excerpt::excerpt;
use crate::syntax::{Place, Position, Range};

/// The distance between remembered positions, which bounds the work for each place however they are ordered.
const STRIDE: usize = 2048;

pub(crate) struct Locator<'a> {
    text: &'a str,
    origin: Position,
    /// The position after each stride, as far as has been needed.
    marks: Vec<Position>,
    /// The offset that was last asked for, since places mostly come in order.
    last: (usize, Position),
    cuts_excerpts: bool,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, origin: Position) -> Self {
        Self { text, origin, marks: Vec::new(), last: (0, origin), cuts_excerpts: false }
    }

    pub fn with_excerpts(self, cuts_excerpts: bool) -> Self {
        Self { cuts_excerpts, ..self }
    }

    pub fn locate(&mut self, place: &mut Place) {
        if place.range.is_some() {
            return;
        }
        let (start, end) = (self.position(place.bytes.start), self.position(place.bytes.end));
        place.range = Some(Range { start, end });
        if self.cuts_excerpts && !self.text.is_empty() && self.text.get(place.bytes.clone()).is_some() {
            place.excerpt = excerpt(self.text, place.bytes.clone(), start.line);
        }
    }

    pub fn position(&mut self, offset: usize) -> Position {
        let bytes = self.text.as_bytes();
        let (offset, strides) = (offset.min(bytes.len()), offset.min(bytes.len()) / STRIDE);
        while self.marks.len() < strides {
            let done = self.marks.len();
            self.marks.push(advance(self.mark(done), &bytes[done * STRIDE..][..STRIDE]));
        }
        let is_last_nearer = (strides * STRIDE..=offset).contains(&self.last.0);
        let (start, from) = if is_last_nearer { self.last } else { (strides * STRIDE, self.mark(strides)) };
        self.last = (offset, advance(from, &bytes[start..offset]));
        self.last.1
    }

    fn mark(&self, strides: usize) -> Position {
        strides.checked_sub(1).map_or(self.origin, |last| self.marks[last])
    }
}

fn advance(from: Position, bytes: &[u8]) -> Position {
    let Tally { units, line_breaks } = tally(bytes);
    let last_break = if line_breaks == 0 { None } else { memchr::memrchr(b'\n', bytes) };
    let column = match last_break {
        None => from.column + units as u64,
        Some(last) => 1 + utf16_length(&bytes[last + 1..]) as u64,
    };
    Position { offset: from.offset + units as u64, line: from.line + line_breaks as u64, column }
}

/// Counts by leading bytes, so the slice may start or end inside a character.
pub fn utf16_length(bytes: &[u8]) -> usize {
    tally(bytes).units
}

struct Tally {
    units: usize,
    line_breaks: usize,
}

fn tally(mut bytes: &[u8]) -> Tally {
    let mut tally = Tally { units: bytes.len(), line_breaks: 0 };
    let is_special =
        |chunk: &[u8; 16]| u8x16::from_array(*chunk) | u8x16::from_array(*chunk).simd_eq(u8x16::splat(b'\n'));
    loop {
        // A request is mostly ASCII on one line.
        while let [a, b, c, d, ..] = bytes.as_chunks().0
            && (is_special(a) | is_special(b) | is_special(c) | is_special(d)).to_bitmask() == 0
        {
            bytes = &bytes[64..];
        }
        let Some((chunk, rest)) = bytes.split_first_chunk() else { break };
        let chunk = u8x16::from_array(*chunk);
        let count = |bits: u8, equal_to: u8| {
            (chunk & u8x16::splat(bits)).simd_eq(u8x16::splat(equal_to)).to_bitmask().count_ones() as usize
        };
        tally.units = tally.units + count(0xf0, 0xf0) - count(0xc0, 0x80);
        tally.line_breaks += count(0xff, b'\n');
        bytes = rest;
    }
    while let [byte, rest @ ..] = bytes {
        tally.units = tally.units + usize::from(*byte >= 0xf0) - usize::from(byte & 0xc0 == 0x80);
        tally.line_breaks += usize::from(*byte == b'\n');
        bytes = rest;
    }
    tally
}
