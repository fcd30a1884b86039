//! A text to parse, and how it maps back to the input.

use std::borrow::Cow;
use std::cell::OnceCell;
use std::ops::Range;

use super::assembly::Parts;
use super::{Node, Place, SourceMap, escapes, write_json_string};

pub struct Buffer<'a> {
    text: Cow<'a, str>,
    origin: Origin<'a>,
}

enum Origin<'a> {
    Input,
    /// The content of a JSON string. The map is made when a place is first asked for.
    Unescaped(Node<'a>, OnceCell<SourceMap>),
    /// Decoded from a value in a way that loses positions, as gzip and base64 do.
    Decoded(Node<'a>),
    /// Another notation, written out as JSON of the same structure.
    Transcribed(&'a Buffer<'a>, SourceMap),
    Assembled(Parts<'a>),
}

impl<'a> Buffer<'a> {
    pub fn input(text: &'a str) -> Self {
        Self { text: text.into(), origin: Origin::Input }
    }

    /// Steps into a string that holds JSON or a stream.
    pub fn inside(string: Node<'a>) -> Option<Self> {
        let raw = string.raw_content()?;
        let text = if string.has_escapes() { escapes::unescape(raw).into() } else { raw.into() };
        Some(Self { text, origin: Origin::Unescaped(string, OnceCell::new()) })
    }

    /// Everything in `text` gets the range of `value`.
    pub fn decoded(text: String, value: Node<'a>) -> Self {
        Self { text: text.into(), origin: Origin::Decoded(value) }
    }

    pub fn transcribed(text: String, map: SourceMap, parent: &'a Buffer<'a>) -> Self {
        Self { text: text.into(), origin: Origin::Transcribed(parent, map) }
    }

    pub(super) fn assembled(text: String, parts: Parts<'a>) -> Self {
        Self { text: text.into(), origin: Origin::Assembled(parts) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The place of text that is no part of any value.
    pub fn place_of(&self, span: Range<usize>) -> Place {
        Place::new(self.pointer_prefix(), self.span_in_input(span))
    }

    pub(super) fn span_in_input(&self, span: Range<usize>) -> Range<usize> {
        match &self.origin {
            Origin::Input => span,
            Origin::Unescaped(string, map) => {
                let span = map.get_or_init(|| map_escapes(*string)).source_of(span);
                string.tree().buffer.span_in_input(span)
            }
            Origin::Decoded(value) => value.place().bytes,
            Origin::Transcribed(parent, map) => {
                // Text that stands for other text of the same length, by chance, maps into the middle of a character.
                let Range { start, end } = map.source_of(span);
                parent.span_in_input(parent.text.floor_char_boundary(start)..parent.text.ceil_char_boundary(end))
            }
            Origin::Assembled(parts) => parts.source_at(span.start).map_or(0..0, |source| source.place().bytes),
        }
    }

    pub fn is_input(&self) -> bool {
        matches!(self.origin, Origin::Input)
    }

    /// Whether edits within this span can be made to the input. Another notation must hold it as the very same JSON.
    pub fn can_write_back(&self, span: Range<usize>) -> bool {
        match &self.origin {
            Origin::Input => true,
            Origin::Unescaped(string, _) => string.tree().buffer.can_write_back(string.span()),
            Origin::Transcribed(parent, map) => {
                let source = map.source_of(span.clone());
                // Within quotes, new text would need escapes that only that notation's reader knows.
                let is_quoted = parent.text.get(..source.start).is_none_or(|before| before.ends_with(['\'', '"']));
                !is_quoted && parent.text.get(source.clone()) == self.text.get(span) && parent.can_write_back(source)
            }
            Origin::Decoded(_) | Origin::Assembled(_) => false,
        }
    }

    /// The edit of the input that has the effect of this one, where [`Buffer::can_write_back`] holds.
    pub fn write_back(&self, span: Range<usize>, text: String) -> (Range<usize>, String) {
        (self.span_in_input(span), self.spelt_in_input(text))
    }

    fn spelt_in_input(&self, text: String) -> String {
        match &self.origin {
            Origin::Unescaped(string, _) => {
                let mut quoted = String::new();
                write_json_string(&text, &mut quoted);
                string.tree().buffer.spelt_in_input(quoted[1..quoted.len() - 1].to_owned())
            }
            Origin::Transcribed(parent, _) => parent.spelt_in_input(text),
            _ => text,
        }
    }

    pub(super) fn pointer_prefix(&self) -> String {
        match &self.origin {
            Origin::Input | Origin::Assembled(_) => String::with_capacity(48),
            Origin::Unescaped(value, _) | Origin::Decoded(value) => value.original().pointer(),
            Origin::Transcribed(parent, _) => parent.pointer_prefix(),
        }
    }

    pub(super) fn source_of(&self, node: Node) -> Option<Node<'a>> {
        match &self.origin {
            Origin::Assembled(parts) => parts.source_at(node.span().start),
            _ => None,
        }
    }
}

fn map_escapes(string: Node) -> SourceMap {
    let mut map = SourceMap::default();
    let mut at = string.span().start + 1;
    escapes::for_each_piece(string.raw_content().unwrap_or_default(), &mut |piece, source_length| {
        map.push(piece.len(), at..at + source_length);
        at += source_length;
    });
    map
}
