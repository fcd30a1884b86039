//! Byte offsets to UTF-16 offsets, lines and columns.

use super::excerpt::excerpt;
use crate::syntax::{Place, Position, Range};

/// The distance between remembered positions, which bounds the work for each place however they are ordered.
const STRIDE: usize = 1024;

pub(crate) struct Locator<'a> {
    text: &'a str,
    origin: Position,
    /// The position after each stride, as far as has been needed.
    marks: Vec<Position>,
    cuts_excerpts: bool,
}

impl<'a> Locator<'a> {
    pub fn new(text: &'a str, origin: Position) -> Self {
        Self { text, origin, marks: Vec::new(), cuts_excerpts: false }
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
        advance(self.mark(strides), &bytes[strides * STRIDE..offset])
    }

    fn mark(&self, strides: usize) -> Position {
        strides.checked_sub(1).map_or(self.origin, |last| self.marks[last])
    }
}

fn advance(from: Position, bytes: &[u8]) -> Position {
    let units = utf16_length(bytes);
    match memchr::memrchr(b'\n', bytes) {
        None => Position { offset: from.offset + units, line: from.line, column: from.column + units },
        Some(last) => Position {
            offset: from.offset + units,
            line: from.line + memchr::memchr_iter(b'\n', bytes).count() as u64,
            column: 1 + utf16_length(&bytes[last + 1..]),
        },
    }
}

/// Counts by leading bytes, so the slice may start or end inside a character.
fn utf16_length(bytes: &[u8]) -> u64 {
    if bytes.is_ascii() {
        return bytes.len() as u64;
    }
    bytes.iter().map(|&byte| u64::from(byte & 0xc0 != 0x80) + u64::from(byte >= 0xf0)).sum()
}
