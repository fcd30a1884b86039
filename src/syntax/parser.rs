//! The JSON parser. It also takes comments, trailing commas and `...`, and always yields a tree.

use std::ops::Range;

use super::slot::{CUT, Kind, MAX_VALUES, PARTIAL, Slots};
use super::tokens::{self, StringEnd};

/// Far deeper than any real request, and shallow enough for rules to recurse.
pub const MAX_DEPTH: usize = 256;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SyntaxFault {
    CutOff,
    ExpectedValue,
    ExpectedKey,
    ExpectedColon,
    ExpectedComma,
    WrongBracket,
    UnclosedString,
    BadStringCharacter,
    TooDeep,
    TooManyValues,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SyntaxError {
    pub fault: SyntaxFault,
    pub span: Range<usize>,
}

pub(super) struct Parsed<'a> {
    pub slots: Slots<'a>,
    pub error: Option<SyntaxError>,
    pub first_elision: Option<Range<usize>>,
    pub lenient: bool,
    /// Each flag that any string has.
    pub string_flags: u32,
    pub rest: usize,
}

pub(super) fn parse(text: &str, start: usize) -> Parsed<'_> {
    assert!(text.is_char_boundary(start));
    // About right for conversations; the cap keeps the first of many lines from reserving room for all.
    let slots = Slots::with_capacity(text, ((text.len() - start) / 12 + 8).min(1 << 14));
    let out = Parsed { slots, error: None, first_elision: None, lenient: false, string_flags: 0, rest: 0 };
    let mut parser = Parser { bytes: text.as_bytes(), out, faults: 0 };
    let at = parser.skip_blank(start);
    let end = parser.value(at, 0);
    parser.out.rest = parser.skip_blank(end);
    parser.out
}

/// Each method takes the offset to read from and returns the offset after what it read.
struct Parser<'a> {
    bytes: &'a [u8],
    out: Parsed<'a>,
    faults: usize,
}

impl Parser<'_> {
    /// Adds exactly one value.
    #[inline(always)]
    fn value(&mut self, at: usize, depth: usize) -> usize {
        match self.bytes.get(at) {
            Some(b'"') => self.string(at),
            Some(b'{' | b'[') => self.container(at, depth),
            _ => self.word(at),
        }
    }

    #[inline(always)]
    fn string(&mut self, start: usize) -> usize {
        match tokens::string_end(self.bytes, start + 1) {
            StringEnd::Closed { end, flags } => {
                self.out.string_flags |= flags;
                self.out.slots.push(Kind::String, flags, start..end);
                end
            }
            broken => self.broken_string(start, broken),
        }
    }

    fn word(&mut self, start: usize) -> usize {
        let token = match &self.bytes[start..] {
            [b'n', b'u', b'l', b'l', ..] => Some((Kind::Null, start + 4)),
            [b't', b'r', b'u', b'e', ..] => Some((Kind::True, start + 4)),
            [b'f', b'a', b'l', b's', b'e', ..] => Some((Kind::False, start + 5)),
            [b'-' | b'0'..=b'9', ..] => tokens::number_end(self.bytes, start).map(|end| (Kind::Number, end)),
            _ => None,
        };
        match token {
            Some((kind, end)) if !self.bytes.get(end).is_some_and(u8::is_ascii_alphanumeric) => {
                self.out.slots.push(kind, 0, start..end);
                end
            }
            _ => self.unknown_value(start),
        }
    }

    #[inline(never)]
    fn container(&mut self, start: usize, depth: usize) -> usize {
        if depth == MAX_DEPTH {
            return self.give_up(SyntaxFault::TooDeep, start);
        }
        let is_object = self.bytes[start] == b'{';
        let (kind, closer) = if is_object { (Kind::Object, b'}') } else { (Kind::Array, b']') };
        let (index, faults_before) = (self.out.slots.len(), self.faults);
        self.out.slots.push(kind, 0, start..start);

        let mut at = self.skip_blank(start + 1);
        let end = loop {
            match self.bytes.get(at) {
                Some(&byte) if byte == closer => break at + 1,
                Some(b'}' | b']') | None => break self.unclosed(index, at),
                _ if self.out.slots.len() > MAX_VALUES => {
                    break self.refuse(SyntaxFault::TooManyValues, at);
                }
                _ if is_object => at = self.member(at, index, depth),
                _ => at = self.value(at, depth + 1),
            }
            at = self.separator(at, closer);
        };
        self.out.slots.close(index, start..end);
        if self.faults != faults_before {
            self.out.slots.mark(index, PARTIAL);
        }
        end
    }

    #[inline(always)]
    fn member(&mut self, start: usize, object: usize, depth: usize) -> usize {
        if self.bytes[start] != b'"' {
            return self.keyless_member(start, object, depth);
        }
        let key_end = self.string(start);
        let colon = self.skip_blank(key_end);
        if self.bytes.get(colon) != Some(&b':') {
            self.fail(SyntaxFault::ExpectedColon, start..key_end);
            self.out.slots.push(Kind::Unknown, 0, key_end..key_end);
            return key_end;
        }
        let at = self.skip_blank(colon + 1);
        self.value(at, depth + 1)
    }

    #[inline(always)]
    fn separator(&mut self, after_value: usize, closer: u8) -> usize {
        let at = self.skip_blank(after_value);
        match self.bytes.get(at) {
            Some(b',') => {
                let next = self.skip_blank(at + 1);
                self.out.lenient |= self.bytes.get(next) == Some(&closer);
                next
            }
            Some(b'}' | b']') | None => at,
            Some(_) => self.missing_comma(after_value, at),
        }
    }

    #[inline(always)]
    fn skip_blank(&mut self, at: usize) -> usize {
        match self.bytes.get(at) {
            Some(&byte) if byte <= b' ' || byte == b'/' => self.skip_spaces_and_comments(at),
            _ => at,
        }
    }

    fn skip_spaces_and_comments(&mut self, mut at: usize) -> usize {
        loop {
            while self.bytes.get(at).is_some_and(|&byte| tokens::is_space(byte)) {
                at += 1;
            }
            if self.bytes.get(at) != Some(&b'/') {
                return at;
            }
            self.out.lenient = true;
            match tokens::comment_end(self.bytes, at) {
                Some(end) => at = end,
                None if self.bytes.get(at + 1) == Some(&b'*') => return self.refuse(SyntaxFault::CutOff, at),
                None => return at,
            }
        }
    }
}

/// Recovery. Whatever cannot be read becomes an unknown value, and the containers around it are marked partial.
impl Parser<'_> {
    #[cold]
    fn fail(&mut self, fault: SyntaxFault, span: Range<usize>) {
        self.faults += 1;
        // Text that simply stops is the likelier cause of whatever its last token lacks.
        let stops_here = self.bytes[span.end..].iter().all(|&byte| tokens::is_space(byte));
        let is_own_cause = matches!(fault, SyntaxFault::TooDeep | SyntaxFault::WrongBracket);
        let fault = if stops_here && !is_own_cause { SyntaxFault::CutOff } else { fault };
        self.out.error.get_or_insert(SyntaxError { fault, span });
    }

    /// Skips all that is left.
    #[cold]
    fn refuse(&mut self, fault: SyntaxFault, at: usize) -> usize {
        self.out.error = None;
        self.fail(fault, at..tokens::junk_end(self.bytes, at));
        self.bytes.len()
    }

    #[cold]
    fn give_up(&mut self, fault: SyntaxFault, at: usize) -> usize {
        self.out.slots.push(Kind::Unknown, 0, at..self.bytes.len());
        self.refuse(fault, at)
    }

    /// A wrong bracket is left for an outer container to take.
    #[cold]
    fn unclosed(&mut self, container: usize, at: usize) -> usize {
        self.out.slots.mark(container, CUT);
        if at < self.bytes.len() {
            self.fail(SyntaxFault::WrongBracket, at..at + 1);
            return at;
        }
        let last = self.out.slots.last_span();
        self.fail(SyntaxFault::CutOff, last.start..last.end.max(last.start + 1).min(at));
        at
    }

    #[cold]
    fn missing_comma(&mut self, after_value: usize, at: usize) -> usize {
        let follows_elision = self.bytes[..after_value].ends_with(b"...");
        if !follows_elision && tokens::elision_length(&self.bytes[at..]).is_none() {
            self.fail(SyntaxFault::ExpectedComma, at..tokens::junk_end(self.bytes, at));
        }
        at
    }

    #[cold]
    fn elision(&mut self, start: usize) -> Option<usize> {
        let end = start + tokens::elision_length(&self.bytes[start..])?;
        self.out.first_elision.get_or_insert(start..end);
        Some(end)
    }

    #[cold]
    fn unknown_value(&mut self, start: usize) -> usize {
        let end = self.elision(start).unwrap_or_else(|| {
            let is_absent = matches!(self.bytes.get(start), None | Some(b',' | b'}' | b']'));
            let end = if is_absent { start } else { tokens::junk_end(self.bytes, start) };
            self.fail(SyntaxFault::ExpectedValue, start..end.max(start + 1).min(self.bytes.len()));
            end
        });
        self.out.slots.push(Kind::Unknown, 0, start..end);
        end
    }

    /// Drops whatever stands where a key should.
    #[cold]
    fn keyless_member(&mut self, start: usize, object: usize, depth: usize) -> usize {
        self.out.slots.mark(object, PARTIAL);
        if let Some(end) = self.elision(start) {
            return end;
        }
        self.fail(SyntaxFault::ExpectedKey, start..tokens::junk_end(self.bytes, start));
        let kept = self.out.slots.len();
        let end = self.value(start, depth + 1);
        self.out.slots.truncate(kept);
        end
    }

    /// A broken string ends at its closing quote or, failing that, with its line.
    #[cold]
    fn broken_string(&mut self, start: usize, mut stop: StringEnd) -> usize {
        let end = loop {
            match stop {
                StringEnd::Closed { end, .. } => break end,
                StringEnd::Cut => {
                    self.fail(SyntaxFault::CutOff, start..self.bytes.len());
                    break self.bytes.len();
                }
                StringEnd::Invalid(at) if matches!(self.bytes[at], b'\n' | b'\r') => {
                    self.fail(SyntaxFault::UnclosedString, start..at);
                    break at;
                }
                StringEnd::Invalid(at) => {
                    self.fail(SyntaxFault::BadStringCharacter, at..at + 1);
                    stop = tokens::string_end(self.bytes, at + 1);
                }
            }
        };
        self.out.slots.push(Kind::Unknown, 0, start..end);
        end
    }
}
