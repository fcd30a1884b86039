//! Strings, numbers, and whatever starts with a name.

use super::scan::skip_blank;
use super::{Dialect, Quoted, Reader, Value, is_name_byte, name_at, opens_keywords};
use crate::syntax::tokens::number_end;
use crate::syntax::{Buffer, Tree};

impl Reader<'_> {
    /// One string, which `pprint` writes as several side by side, and Node as several joined with `+`.
    pub(super) fn strings(&mut self) {
        let (start, mark) = (self.next(), self.written());
        let mut next = Quoted::at(self.text, start);
        let mut is_dynamic = false;
        self.take(start..start, "\"");
        while let Some(quoted) = next {
            if !self.text[start..].starts_with('"') {
                self.note(Dialect::Python);
            }
            quoted.for_each_piece(self.text, &mut |piece, source| self.out.json.write_escaped(piece, source));
            self.out.end = quoted.end;
            if !quoted.is_closed() {
                return self.stop();
            }
            is_dynamic |= quoted.is_dynamic;
            next = self.next_part();
        }
        self.take(self.out.end..self.out.end, "\"");
        // Node ends a long string with `... 120 more characters`.
        if is_dynamic || self.text[self.out.end..].starts_with("... ") {
            self.out.json.truncate(mark);
            self.elide_expression(start);
        }
    }

    /// A string with a colon after it is the next key, and the comma before it is missing.
    fn next_part(&self) -> Option<Quoted> {
        let at = if self.rest().starts_with('+') { skip_blank(self.text, self.next() + 1) } else { self.next() };
        Quoted::at(self.text, at).filter(|part| !self.text[skip_blank(self.text, part.end)..].starts_with(':'))
    }

    pub(super) fn number(&mut self, start: usize) {
        let bytes = self.text.as_bytes();
        let is_part = |&at: &usize| match bytes[at] {
            b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E'),
            byte => byte == b'.' || is_name_byte(byte),
        };
        let end = start + 1 + (start + 1..bytes.len()).take_while(is_part).count();
        let digits: String = self.text[start..end].split('_').collect();
        if number_end(digits.as_bytes(), 0) == Some(digits.len()) {
            return self.take(start..end, &digits);
        }
        // Such as `.5`, `0x10` or a date that Node printed.
        self.out.has_variables = true;
        self.elide_expression(start);
    }

    /// What Python prints for an object that has no literal, and Node for a buffer or a reference.
    pub(super) fn description(&mut self, start: usize) -> Value {
        let line = self.text[start..].bytes().take(400).take_while(|&byte| byte != b'\n');
        let Some(length) = line.into_iter().position(|byte| byte == b'>') else {
            self.take_junk();
            return Value::Written;
        };
        self.out.end = start + length + 1;
        if self.text[start..self.out.end].contains("Omit") {
            return Value::Omitted;
        }
        if self.rest().starts_with('{') {
            self.object(start)
        } else {
            self.take(start..self.out.end, "...")
        }
        Value::Written
    }

    pub(super) fn named(&mut self, start: usize) -> Value {
        let mut name = name_at(self.text, start);
        self.out.end = start + name.len();
        while self.text[self.out.end..].starts_with('.') && !name_at(self.text, self.out.end + 1).is_empty() {
            name = name_at(self.text, self.out.end + 1);
            self.out.end += 1 + name.len();
        }
        let is_class = name.starts_with(|first: char| first.is_ascii_uppercase());
        let span = start..self.out.end;
        match name {
            "true" | "false" | "null" => self.take(span, name),
            "True" | "False" | "None" => {
                self.note(Dialect::Python);
                self.take(span, &name.replace("None", "null").to_ascii_lowercase());
            }
            "undefined" | "NOT_GIVEN" | "not_given" | "omit" => return Value::Omitted,
            "new" | "await" | "async" | "function" | "lambda" | "not" | "typeof" => self.elide_expression(start),
            "dict" if opens_keywords(self.text, span.end) => self.arguments(start),
            _ if is_class && opens_keywords(self.text, span.end) => self.instance(start),
            _ if is_class && self.text[span.end..].starts_with(" {") => self.object(start),
            _ => {
                self.out.has_variables = true;
                self.take(span, "...");
            }
        }
        Value::Written
    }

    /// Only a class that says its `type` or `role`, and the classes inside it, are known to be sent field for field.
    fn instance(&mut self, start: usize) {
        let mark = self.written();
        let is_nested = std::mem::replace(&mut self.in_model, true);
        self.arguments(start);
        self.in_model = is_nested;
        if is_nested {
            return;
        }
        let fields = Buffer::input(&self.out.json.text()[mark..]);
        let fields = Tree::parse(&fields);
        if fields.error().is_none() && ["type", "role"].iter().all(|key| fields.root().member(key).is_none()) {
            self.out.json.truncate(mark);
            self.take(start..self.out.end, "...");
        }
    }
}
