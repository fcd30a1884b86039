//! The text around the cursor, read without a parser, so in any notation.

use std::ops::Range;

use crate::report::{self, Locator, Position};

pub(super) struct Cursor<'a> {
    /// The document without its byte order mark. All spans are bytes of this.
    pub text: &'a str,
    /// The name, id or number that the cursor touches. It may be empty.
    pub span: Range<usize>,
    origin: Position,
}

impl<'a> Cursor<'a> {
    pub fn new(document: &'a str, offset: usize) -> Self {
        let text = document.strip_prefix('\u{feff}').unwrap_or(document);
        let mark = usize::from(text.len() < document.len());
        let at = byte_offset(text, offset.saturating_sub(mark));
        let start = text[..at].trim_end_matches(is_word_character).len();
        let end = text.len() - text[at..].trim_start_matches(is_word_character).len();
        Self { text, span: start..end, origin: Position { offset: mark as u64, ..Position::START } }
    }

    pub fn word(&self) -> &'a str {
        &self.text[self.span.clone()]
    }

    /// The word before this one, which is its key in JSON, YAML and headers alike.
    pub fn label(&self) -> &'a str {
        last_word(&self.text[..self.span.start]).1
    }

    /// The label of a list of words on this line, such as `a: "b,c,d"`, as far back as `is_item` holds.
    pub fn list_label(&self, is_item: fn(&str) -> bool) -> &'a str {
        let mut before = &self.text[..self.span.start];
        while let Some(items) = before.trim_end_matches(' ').strip_suffix(',') {
            match last_word(items) {
                (rest, item) if is_item(item) && items.ends_with(item) => before = rest,
                _ => return "",
            }
        }
        last_word(before).1
    }

    /// The word with the quotes that it has so far. None in the midst of a longer string.
    pub fn token(&self) -> Option<Range<usize>> {
        let Range { start, end } = self.span;
        match self.opening_quote() {
            None => Some(start..end),
            Some(quote) if quote + 1 == start => Some(quote..end + usize::from(self.text[end..].starts_with('"'))),
            Some(_) => None,
        }
    }

    /// A JSON string cannot span lines, so the cursor's own line tells whether it is in one.
    fn opening_quote(&self) -> Option<usize> {
        let before = &self.text.as_bytes()[..self.span.start];
        let mut at = memchr::memrchr(b'\n', before).map_or(0, |end| end + 1);
        let mut quote = None;
        while at < before.len() {
            match before[at] {
                b'"' => quote = quote.xor(Some(at)),
                b'\\' => at += 1,
                _ => {}
            }
            at += 1;
        }
        quote
    }

    pub fn range(&self, span: &Range<usize>) -> report::Range {
        self.ranges(std::slice::from_ref(span))[0]
    }

    pub fn ranges(&self, spans: &[Range<usize>]) -> Vec<report::Range> {
        let mut locator = Locator::new(self.text, self.origin);
        let locate = |span: &Range<usize>| report::Range {
            start: locator.position(span.start),
            end: locator.position(span.end),
        };
        spans.iter().map(locate).collect()
    }
}

fn is_word_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '_' | '-' | '.' | '@')
}

/// The text before the last word, and that word.
fn last_word(text: &str) -> (&str, &str) {
    let text = text.trim_end_matches(|last: char| !last.is_ascii_alphanumeric());
    text.split_at(text.trim_end_matches(is_word_character).len())
}

fn byte_offset(text: &str, utf16_offset: usize) -> usize {
    let mut units = 0;
    for (at, character) in text.char_indices() {
        units += character.len_utf16();
        if units > utf16_offset {
            return at;
        }
    }
    text.len()
}
