//! Text being written out in another notation, with a record of where each piece came from.

use std::ops::Range;

use super::quote::for_each_escaped;
use super::{Buffer, SourceMap};

#[derive(Default)]
pub struct Transcription {
    text: String,
    map: SourceMap,
}

impl Transcription {
    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn write(&mut self, text: &str, source: Range<usize>) {
        self.text.push_str(text);
        self.map.push(text.len(), source);
    }

    /// Writes part of a JSON string's content. Text as long as its source corresponds to it byte for byte.
    pub fn write_escaped(&mut self, text: &str, source: Range<usize>) {
        let (is_verbatim, mut at) = (text.len() == source.len(), source.start);
        for_each_escaped(text, &mut |json, length| {
            self.write(json, if is_verbatim { at..at + length } else { source.clone() });
            at += length;
        });
    }

    /// Takes back all that was written after the first `length` bytes.
    pub fn truncate(&mut self, length: usize) {
        self.text.truncate(length);
        self.map.truncate(length);
    }

    /// Turns the bracket at this offset into a space.
    pub(super) fn erase_bracket(&mut self, at: usize) {
        self.text.replace_range(at..at + 1, " ");
    }

    pub fn finish<'a>(self, parent: &'a Buffer<'a>) -> Buffer<'a> {
        Buffer::transcribed(self.text, self.map, parent)
    }
}
