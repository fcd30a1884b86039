//! Writes a Python or JavaScript value as JSON, whether it was printed or is source code.
//!
//! What is elided, or known only when the program runs, becomes `...`. A fault is written as a fault, for the JSON
//! parser to report.

mod containers;
mod scalars;
mod scan;

use std::ops::Range;

pub use scan::{Quoted, is_name_byte, name_at, opens_keywords, read_escape};

use super::{Buffer, Transcription, Tree};

/// Past this many faults the text is taken to be something else, such as prose.
const MOST_FAULTS: u8 = 8;

/// Each later one is stronger evidence.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Dialect {
    #[default]
    Json,
    Python,
    JavaScript,
}

#[derive(Default)]
pub struct Literal {
    pub json: Transcription,
    /// Where the value ends in the text.
    pub end: usize,
    pub dialect: Dialect,
    /// A bare word was taken for a variable. In JSON it would be a typo.
    pub has_variables: bool,
}

impl Literal {
    /// The value that starts here.
    pub fn read(text: &str, start: usize) -> Self {
        let mut reader = Reader::new(text, start, &[]);
        reader.operand();
        reader.out.keep_if_json(text, start);
        reader.out
    }

    /// A call's keyword arguments as an object, from their opening bracket. The `hidden` ones become `...`.
    pub fn read_arguments(text: &str, start: usize, hidden: &[&str]) -> Self {
        let mut reader = Reader::new(text, start, hidden);
        reader.arguments(start);
        reader.out
    }

    /// JSON is copied as it stands, so that edits can be written back.
    fn keep_if_json(&mut self, text: &str, start: usize) {
        let source = Buffer::input(&text[start..self.end]);
        if self.dialect == Dialect::Json && !self.has_variables && Tree::parse(&source).error().is_none() {
            self.json.truncate(0);
            self.json.write(source.text(), start..self.end);
        }
    }
}

/// `out.end` is the end of the last token that was taken.
struct Reader<'a> {
    text: &'a str,
    hidden: &'a [&'a str],
    out: Literal,
    depth: usize,
    faults: u8,
    /// Inside an object of the Python SDK, which prints the fields that it would not send as `None`.
    in_model: bool,
}

#[derive(PartialEq, Eq)]
enum Value {
    Written,
    /// `undefined` or `NOT_GIVEN`: the member is not sent at all.
    Omitted,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, start: usize, hidden: &'a [&'a str]) -> Self {
        Self { text, hidden, out: Literal { end: start, ..Literal::default() }, depth: 0, faults: 0, in_model: false }
    }

    /// Where the next token starts.
    fn next(&self) -> usize {
        scan::skip_blank(self.text, self.out.end)
    }

    fn rest(&self) -> &'a str {
        &self.text[self.next()..]
    }

    fn written(&self) -> usize {
        self.out.json.text().len()
    }

    /// Takes the text of `source`, and writes `json` for it.
    fn take(&mut self, source: Range<usize>, json: &str) {
        self.out.end = source.end;
        self.out.json.write(json, source);
    }

    fn take_if(&mut self, token: char, json: &str) -> bool {
        let at = self.next();
        let is_there = self.text[at..].starts_with(token);
        if is_there {
            self.take(at..at + 1, json);
        }
        is_there
    }

    fn note(&mut self, dialect: Dialect) {
        self.out.dialect = self.out.dialect.max(dialect);
    }

    /// Takes what is left of an expression that began at `start`, and writes `...` for the whole.
    fn elide_expression(&mut self, start: usize) {
        self.take(start..scan::expression_end(self.text, self.out.end), "...");
    }

    /// The text ends here, as far as this value goes.
    fn stop(&mut self) {
        self.text = &self.text[..self.out.end];
    }

    fn fault(&mut self, source: Range<usize>, json: &str) {
        self.out.json.write(json, source);
        self.faults += 1;
        if self.faults == MOST_FAULTS {
            self.stop();
        }
    }

    /// The span of the next word, or else character.
    fn next_token(&self) -> Range<usize> {
        let at = self.next();
        at..at + name_at(self.text, at).len().max(self.rest().chars().next().map_or(0, char::len_utf8))
    }

    fn take_junk(&mut self) {
        let token = self.next_token();
        self.out.end = token.end;
        self.fault(token, "?");
    }

    /// An operand is written out only if no operator follows it.
    fn value(&mut self) -> Value {
        let (start, mark) = (self.next(), self.written());
        let value = self.operand();
        let is_operator = match name_at(self.text, self.next()) {
            "as" | "satisfies" => {
                self.out.end = scan::expression_end(self.text, self.out.end);
                false
            }
            "if" | "for" | "or" | "and" | "in" | "is" | "not" => true,
            _ => self.operator_follows(),
        };
        if !is_operator {
            return value;
        }
        self.out.json.truncate(mark);
        self.out.has_variables = true;
        self.elide_expression(start);
        Value::Written
    }

    fn operator_follows(&self) -> bool {
        match self.rest().as_bytes() {
            [b'.', b'.', ..] => false,
            [b'(' | b'[', ..] => self.next() == self.out.end,
            [b'!', b'=', ..] => true,
            // TypeScript's assertion that a value is not null.
            [b'!', ..] => self.out.dialect == Dialect::JavaScript,
            [first, ..] => b".+-*/%?|&<>=".contains(first),
            [] => false,
        }
    }

    fn operand(&mut self) -> Value {
        let start = self.next();
        match self.rest().as_bytes() {
            [] => {}
            _ if self.take_elision() => {}
            [b'{', ..] => self.object(start),
            [b'[', ..] => self.list_or_placeholder(start),
            [b'(', ..] => self.tuple(start),
            [b'<', ..] => return self.description(start),
            _ if Quoted::at(self.text, start).is_some() => self.strings(),
            [b'0'..=b'9', ..] | [b'-' | b'.', b'0'..=b'9', ..] => self.number(start),
            [first, ..] if is_name_byte(*first) => return self.named(start),
            [b'!' | b'-', ..] => self.elide_expression(start),
            _ => self.take_junk(),
        }
        Value::Written
    }

    /// `...` alone, a spread, or Node's `... 5 more items`.
    fn take_elision(&mut self) -> bool {
        let start = self.next();
        let is_spread = self.rest().starts_with('*');
        let Some(length) = super::tokens::elision_length(self.rest().as_bytes()).or(is_spread.then_some(1)) else {
            return false;
        };
        self.out.end = start + length;
        match &self.text.as_bytes()[self.out.end..] {
            [b' ', b'0'..=b'9' | b'a'..=b'z', ..] | [b'!'..=b'~', ..] => self.elide_expression(start),
            _ => self.take(start..self.out.end, "..."),
        }
        true
    }
}
