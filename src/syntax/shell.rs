//! Splits a shell command into words, and undoes their quoting.

use std::ops::Range;

use super::literal::{name_at, read_escape};

/// A character of a word, or none for an expansion such as `$KEY`; and the text that spells it.
pub type Piece = (Option<char>, Range<usize>);

pub struct Words<'a> {
    text: &'a str,
    /// The end of what has been read.
    pub end: usize,
}

#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    None,
    Single,
    Double,
    /// `$'…'`, which browsers write when they copy a request as curl.
    Escapes,
}

impl<'a> Words<'a> {
    pub fn new(text: &'a str, start: usize) -> Self {
        Self { text, end: start }
    }

    /// Calls `piece` for each part of the next word. It is false at the end of the command.
    pub fn next_word(&mut self, piece: &mut dyn FnMut(Piece)) -> bool {
        self.skip_blank();
        let start = self.end;
        let mut quoting = Quoting::None;
        while let Some(next) = self.text[self.end..].chars().next() {
            let rest = &self.text[self.end..];
            let (character, length) = match (quoting, next) {
                (Quoting::None, ' ' | '\t' | '\r' | '\n' | ';' | '|' | '&' | ')') => break,
                (Quoting::None, '\'' | '"' | '$') if rest.starts_with(['\'', '"']) || rest.starts_with("$'") => {
                    quoting = [Quoting::Single, Quoting::Double, Quoting::Escapes]["'\"$".find(next).unwrap_or(0)];
                    self.end += if next == '$' { 2 } else { 1 };
                    continue;
                }
                (Quoting::Single | Quoting::Escapes, '\'') | (Quoting::Double, '"') => {
                    (quoting, self.end) = (Quoting::None, self.end + 1);
                    continue;
                }
                (Quoting::None | Quoting::Double, '\\') if continuation_length(rest).is_some() => {
                    self.end += continuation_length(rest).unwrap_or(1);
                    continue;
                }
                (Quoting::Escapes, '\\') => read_escape(rest),
                (Quoting::None | Quoting::Double, _) => expand(rest, quoting == Quoting::Double),
                _ => (Some(next), next.len_utf8()),
            };
            piece((character, self.end..self.end + length));
            self.end += length;
        }
        self.end > start
    }

    /// Reads the here-document that starts on the next line and ends with the line `marker`.
    pub fn here_document(&mut self, marker: &str, expands: bool, piece: &mut dyn FnMut(Piece)) {
        let mut lines = self.text[self.end..].split_inclusive('\n');
        self.end += lines.next().map_or(0, str::len);
        for mut rest in lines.take_while(|line| line.trim_ascii() != marker) {
            while let Some(next) = rest.chars().next() {
                let is_special = expands && !rest.starts_with("\\\"");
                let (character, length) = if is_special { expand(rest, true) } else { (Some(next), next.len_utf8()) };
                piece((character, self.end..self.end + length));
                (self.end, rest) = (self.end + length, &rest[length..]);
            }
        }
    }

    fn skip_blank(&mut self) {
        loop {
            let rest = self.text[self.end..].trim_start_matches([' ', '\t']);
            self.end = self.text.len() - rest.len();
            let Some(length) = continuation_length(rest) else { return };
            self.end += length;
        }
    }
}

/// A line goes on after `\`, PowerShell's backtick or cmd's `^`. Pasting often leaves spaces behind them.
fn continuation_length(rest: &str) -> Option<usize> {
    let next_line = rest.strip_prefix(['\\', '`', '^'])?.trim_start_matches([' ', '\r']).strip_prefix('\n')?;
    Some(rest.len() - next_line.len())
}

/// The first piece of text in which `\` and `$` are special, and its length.
fn expand(rest: &str, is_quoted: bool) -> (Option<char>, usize) {
    let mut characters = rest.chars();
    match (characters.next(), characters.next()) {
        (Some('\\'), Some(next)) if !is_quoted || "\"\\$`".contains(next) => (Some(next), 1 + next.len_utf8()),
        (Some('$'), Some(open @ ('{' | '('))) => {
            let closer = if open == '{' { '}' } else { ')' };
            (None, rest.find(closer).map_or(rest.len(), |at| at + 1))
        }
        (Some('$'), _) if !name_at(rest, 1).is_empty() => (None, 1 + name_at(rest, 1).len()),
        (first, _) => (first, first.map_or(0, char::len_utf8)),
    }
}
