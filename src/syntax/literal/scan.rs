//! Finds where the tokens of Python and JavaScript end.

use std::ops::Range;

use crate::syntax::escapes::decode_escape;
use crate::syntax::tokens::comment_end;

/// The offset of the next token: past spaces, comments and a terminal's colour codes.
pub(super) fn skip_blank(text: &str, mut at: usize) -> usize {
    let bytes = text.as_bytes();
    loop {
        let until = |end: u8| memchr::memchr(end, &bytes[at..]).map_or(bytes.len(), |length| at + length + 1);
        at = match &bytes[at..] {
            [b' ' | b'\n' | b'\r' | b'\t', ..] | [b'\\', b'\n' | b'\r', ..] => at + 1,
            // A no-break space, as web pages indent with.
            [0xc2, 0xa0, ..] => at + 2,
            [b'#', ..] => until(b'\n'),
            [0x1b, b'[', ..] => until(b'm'),
            [b'/', b'/' | b'*', ..] => comment_end(bytes, at).unwrap_or(bytes.len()),
            _ => return at,
        };
    }
}

pub fn is_name_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'$')
}

/// The name or number that starts here; empty if there is none.
pub fn name_at(text: &str, at: usize) -> &str {
    &text[at..at + text[at..].bytes().take_while(|&byte| is_name_byte(byte)).count()]
}

/// Whether the bracket at this offset opens arguments that are given by keyword.
pub fn opens_keywords(text: &str, at: usize) -> bool {
    if !text[at..].starts_with('(') {
        return false;
    }
    let first = skip_blank(text, at + 1);
    let name = name_at(text, first);
    let after_name = &text[skip_blank(text, first + name.len())..];
    !name.is_empty() && after_name.starts_with('=') && !after_name[1..].starts_with(['=', '>'])
}

pub struct Quoted {
    pub content: Range<usize>,
    /// After the closing quote. An unclosed string ends with its line.
    pub end: usize,
    /// Backslashes stand for themselves.
    pub(super) is_raw: bool,
    /// An f-string or template with something to fill in.
    pub(super) is_dynamic: bool,
}

impl Quoted {
    /// The string that starts here, with its prefix, if one does.
    pub fn at(text: &str, start: usize) -> Option<Self> {
        let bytes = text.as_bytes();
        let prefix_length = bytes[start..].iter().take(2).take_while(|byte| b"bfruBFRU".contains(byte)).count();
        let opening = start + prefix_length;
        let quote = *bytes.get(opening).filter(|quote| matches!(quote, b'"' | b'\'' | b'`'))?;
        let length = if quote != b'`' && bytes[opening..].starts_with(&[quote; 3]) { 3 } else { 1 };
        let spans_lines = length == 3 || quote == b'`';

        let mut at = opening + length;
        let end = loop {
            match &bytes[at..] {
                [] => break at,
                [b'\n' | b'\r', ..] if !spans_lines => break at,
                [b'\\', b'\r', b'\n', ..] => at += 3,
                [b'\\', _, ..] => at += 2,
                [byte, ..] if *byte == quote && bytes[at..].starts_with(&[quote; 3][..length]) => break at + length,
                _ => at += 1,
            }
        };
        let content = opening + length..at;
        let has_prefix = |letter: u8| bytes[start..opening].iter().any(|byte| byte.eq_ignore_ascii_case(&letter));
        let is_dynamic = has_prefix(b'f') && text[content.clone()].contains('{')
            || quote == b'`' && text[content.clone()].contains("${");
        Some(Self { content, end, is_raw: has_prefix(b'r'), is_dynamic })
    }

    pub fn is_closed(&self) -> bool {
        self.end > self.content.end
    }

    /// Calls `piece` with each stretch of the string's value, and the text that spells it.
    pub fn for_each_piece(&self, text: &str, piece: &mut dyn FnMut(&str, Range<usize>)) {
        let (mut at, end) = (self.content.start, self.content.end);
        while let Some(plain) = memchr::memchr(b'\\', &text.as_bytes()[at..end]).filter(|_| !self.is_raw) {
            piece(&text[at..at + plain], at..at + plain);
            at += plain;
            let (character, length) = read_escape(&text[at..end]);
            character.into_iter().for_each(|character| piece(character.encode_utf8(&mut [0; 4]), at..at + length));
            at += length;
        }
        piece(&text[at..end], at..end);
    }
}

/// The character that an escape stands for, if any, and the escape's length.
pub fn read_escape(escape: &str) -> (Option<char>, usize) {
    let coded = |digits: Range<usize>, length: usize| {
        let code = u32::from_str_radix(escape.get(digits)?, 16).ok()?;
        Some((Some(char::from_u32(code).unwrap_or(char::REPLACEMENT_CHARACTER)), length))
    };
    let read = match &escape.as_bytes()[1..] {
        [b'\r', b'\n', ..] => Some((None, 3)),
        [b'\n', ..] => Some((None, 2)),
        [b'x', ..] => coded(2..4, 4),
        [b'U', ..] => coded(2..10, 10),
        [b'u', b'{', digits @ ..] => {
            digits.iter().take(7).position(|&byte| byte == b'}').and_then(|count| coded(3..3 + count, 4 + count))
        }
        [b'u', ..] => coded(2..6, 6).map(|_| decode_escape(escape)).map(|(it, n)| (Some(it), n)),
        [b'n' | b'r' | b't' | b'b' | b'f' | b'\\' | b'/' | b'"' | b'\'' | b'`' | b'$', ..] => {
            Some((Some(decode_escape(escape).0), 2))
        }
        _ => None,
    };
    read.unwrap_or((Some('\\'), 1))
}

/// The end of an expression that is not worked out: its last token before a comma or a bracket that it did not open.
pub(super) fn expression_end(text: &str, mut end: usize) -> usize {
    let (mut depth, mut is_comprehension) = (0_usize, false);
    loop {
        let at = skip_blank(text, end);
        let Some(next) = text[at..].chars().next() else { return end };
        match next {
            '(' | '[' | '{' => depth += 1,
            ')' | ']' | '}' if depth > 0 => depth -= 1,
            ')' | ']' | '}' => return end,
            ',' | ';' if depth == 0 && !is_comprehension => return end,
            _ => {}
        }
        let name = name_at(text, at);
        is_comprehension |= depth == 0 && name == "for";
        end = Quoted::at(text, at).map_or(at + name.len().max(next.len_utf8()), |quoted| quoted.end);
    }
}
