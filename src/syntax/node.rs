//! What a value of a tree can be asked.

use std::fmt;
use std::ops::Range;

use super::slot::{CUT, Children, ESCAPED, Members, PARTIAL, SURROGATE};
use super::{Kind, Node, Place, escapes, same};

impl<'a> Node<'a> {
    #[inline(always)]
    pub fn is_null(self) -> bool {
        matches!(self.kind(), Kind::Null)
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
        self.kind() == Kind::Unknown || self.has(PARTIAL)
    }

    /// Whether this container's closing bracket is missing.
    pub fn is_cut(self) -> bool {
        !self.is_string() && self.has(CUT)
    }

    /// The span in this node's own buffer.
    pub fn span(self) -> Range<usize> {
        let start = self.raw().as_ptr().addr() - self.tree().buffer.text().as_ptr().addr();
        start..start + self.raw().len()
    }

    /// A string's text. One with escapes is decoded once and kept, so prefer [`Node::is_blank`] for long prose.
    pub fn as_str(self) -> Option<&'a str> {
        if self.has_escapes() { Some(self.unescaped()) } else { self.raw_content() }
    }

    /// A key's or string's text, and nothing for any other value.
    pub fn text(self) -> &'a str {
        self.name()
    }

    /// [`Node::text`], inlined for the loops that see every key.
    #[inline(always)]
    pub fn name(self) -> &'a str {
        match self.raw_content() {
            Some(_) if self.has_escapes() => self.unescaped(),
            Some(raw) => raw,
            None => "",
        }
    }

    #[inline(always)]
    pub fn has_escapes(self) -> bool {
        self.has(ESCAPED)
    }

    #[cold]
    fn unescaped(self) -> &'a str {
        let (cache, raw) = (&self.tree().unescaped, self.raw_content().unwrap_or_default());
        cache.get(&self.index()).unwrap_or_else(|| cache.insert(self.index(), escapes::unescape(raw).into()))
    }

    /// Whether this is the given string, however it is spelt.
    pub fn is(self, text: &str) -> bool {
        self.spells(text)
    }

    #[inline(always)]
    fn spells(self, text: &str) -> bool {
        match self.raw_content() {
            // An escape takes six bytes at most, so long prose need not be decoded to be told from a name.
            Some(raw) if self.has_escapes() => raw.len() <= 6 * text.len() && self.unescaped() == text,
            Some(raw) => same(raw, text),
            None => false,
        }
    }

    /// Whether this is a string that starts so, however it is spelt. Only that much of it is decoded.
    pub fn starts_with(self, prefix: &str) -> bool {
        let mut rest = self.raw_content().unwrap_or_default();
        prefix.chars().all(|wanted| {
            let (found, length) = match rest.chars().next() {
                Some('\\') => escapes::decode_escape(rest),
                Some(plain) => (plain, plain.len_utf8()),
                None => return false,
            };
            rest = &rest[length..];
            found == wanted
        })
    }

    /// Whether this is a string of nothing but white space. Stops at the first other character.
    pub fn is_blank(self) -> bool {
        let Some(mut rest) = self.raw_content() else { return false };
        if matches!(rest.as_bytes(), [b'!'..=b'[' | b']'..=b'~', ..]) {
            return false;
        }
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

    pub fn has_lone_surrogate(self) -> bool {
        self.has(SURROGATE) && self.raw_content().is_some_and(escapes::has_lone_surrogate)
    }

    /// Whether this is `""`, `[]` or `{}`.
    pub fn is_empty(self) -> bool {
        match self.kind() {
            Kind::String => self.raw().len() == 2,
            Kind::Array | Kind::Object => self.descendant_count() == 0 && !self.is_partial(),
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
    #[inline(always)]
    pub fn items(self) -> Children<'a> {
        self.children_if(Kind::Array)
    }

    /// An object's keys and values, in order; nothing for any other value.
    #[inline(always)]
    pub fn members(self) -> Members<'a> {
        Members(self.children_if(Kind::Object))
    }

    /// A member's value, even if null. Of repeated keys the last counts, as it does for the API.
    pub fn member(self, key: &str) -> Option<Node<'a>> {
        let (mut found, spelt_length) = (None, key.len() + 2);
        for (name, value) in self.members() {
            if (name.raw().len() == spelt_length || name.has_escapes()) && name.spells(key) {
                found = Some(value);
            }
        }
        found
    }

    /// A member's value. Null counts as absent.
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
    pub fn list(self, key: &str) -> Children<'a> {
        self.member(key).map_or(self.children_if(Kind::Null), Node::items)
    }

    /// The node that this one was copied from or stands for, if it is part of an [`Assembly`](super::Assembly).
    pub fn original(self) -> Node<'a> {
        self.tree().buffer.source_of(self).map_or(self, Node::original)
    }

    /// Where this is in the input.
    pub fn place(self) -> Place {
        let original = self.original();
        Place::new(original.pointer(), original.tree().buffer.span_in_input(original.span()))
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
