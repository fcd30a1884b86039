//! Objects, lists, tuples and keyword arguments.

use super::{Dialect, Quoted, Reader, Value, name_at};
use crate::syntax::MAX_DEPTH;

impl Reader<'_> {
    /// `start` is before the class's name, if Node printed one.
    pub(super) fn object(&mut self, start: usize) {
        let in_model = std::mem::replace(&mut self.in_model, false);
        self.take(start..self.next() + 1, "{");
        self.items('}', "}", |reader| reader.member(':'));
        self.in_model = in_model;
    }

    /// `start` is before the name that is called.
    pub(super) fn arguments(&mut self, start: usize) {
        self.note(Dialect::Python);
        self.take(start..self.next() + 1, "{");
        self.items(')', "}", |reader| reader.member('='));
    }

    /// Node prints `[Object]` for what lies too deep, and `[Object: null prototype]` before some objects.
    pub(super) fn list_or_placeholder(&mut self, start: usize) {
        let inside = &self.text[start + 1..];
        let length = inside.bytes().take(80).take_while(|byte| !b"]['\"=,{".contains(byte)).count();
        let is_placeholder = inside.as_bytes().get(length) == Some(&b']')
            && inside.starts_with(|first: char| first.is_ascii_uppercase())
            && !matches!(&inside[..length], "None" | "True" | "False");
        if !is_placeholder {
            self.take(start..start + 1, "[");
            self.items(']', "]", Self::item);
            return;
        }
        self.out.end = start + length + 2;
        if self.rest().starts_with('{') { self.object(start) } else { self.take(start..self.out.end, "...") }
    }

    /// Brackets around one value, with no comma, only group it.
    pub(super) fn tuple(&mut self, start: usize) {
        let opening = self.written();
        self.take(start..start + 1, "[");
        let commas = self.items(')', "]", Self::item);
        if commas == Some(0) && self.written() > opening + 2 {
            self.out.json.erase_bracket(opening);
            self.out.json.truncate(self.written() - 1);
        }
    }

    /// Reads up to the closing bracket, and counts the commas. There is no count if the bracket never comes.
    fn items(&mut self, closer: char, json_closer: &str, read_item: fn(&mut Self)) -> Option<usize> {
        if self.depth == MAX_DEPTH {
            self.stop();
        }
        self.depth += 1;
        let mut commas = 0;
        let is_closed = loop {
            if self.take_if(closer, json_closer) {
                break true;
            }
            if self.rest().is_empty() {
                break false;
            }
            let mark = self.written();
            read_item(self);
            if self.take_if(',', if self.written() == mark { "" } else { "," }) {
                commas += 1;
            } else {
                self.mark_missing_comma(closer);
            }
        };
        self.depth -= 1;
        is_closed.then_some(commas)
    }

    /// People leave out the commas around an ellipsis.
    fn mark_missing_comma(&mut self, closer: char) {
        let (before, rest) = (&self.text[..self.out.end], self.rest());
        if rest.is_empty() || rest.starts_with(closer) {
            return;
        }
        if ["...", "…"].iter().any(|dots| before.ends_with(dots) || rest.starts_with(dots)) {
            return self.out.json.write(",", self.out.end..self.out.end);
        }
        self.fault(self.next_token(), " ?,");
    }

    fn item(&mut self) {
        let start = self.next();
        if self.value() == Value::Omitted {
            self.out.json.write("null", start..self.out.end);
        }
    }

    fn member(&mut self, binder: char) {
        let (start, mark) = (self.next(), self.written());
        let name = name_at(self.text, start);
        let is_quoted = Quoted::at(self.text, start).is_some();
        if is_quoted {
            self.strings();
        } else if !name.is_empty() {
            self.bare_key(start, name);
        } else {
            return self.keyless_member(start, binder);
        }

        let is_hidden = self.depth == 1 && self.hidden.contains(&name);
        let is_static = !self.out.json.text().ends_with("...") && !is_hidden;
        if is_static && self.take_if(binder, ":") {
            if binder == ':' && !is_quoted {
                self.note(Dialect::JavaScript);
            }
            let is_omitted = self.value() == Value::Omitted;
            if is_omitted || self.in_model && self.out.json.text().ends_with(":null") {
                self.out.json.truncate(mark);
            }
        } else if binder == ':' && !is_quoted && self.rest().starts_with([',', '}']) {
            self.out.has_variables = true;
            self.out.json.write(":...", start..self.out.end);
        } else if !self.rest().is_empty() && (binder == '=' || !is_static || self.operator_follows()) {
            self.out.json.truncate(mark);
            self.elide_expression(start);
        }
    }

    fn bare_key(&mut self, start: usize, name: &str) {
        let end = start + name.len();
        self.take(start..start, "\"");
        self.take(start..end, name);
        self.take(end..end, "\"");
    }

    /// A spread, a computed key, or an argument given by position.
    fn keyless_member(&mut self, start: usize, binder: char) {
        if self.take_elision() {
            return;
        }
        if self.rest().starts_with('[') || binder == '=' && self.rest().starts_with(['{', '(']) {
            return self.elide_expression(start);
        }
        self.take_junk();
    }
}
