//! Writes YAML as JSON. Several documents make an array.

use std::ops::Range;

use saphyr_parser::{Event, Marker, Parser, ScalarStyle, Tag};

use super::tokens::number_end;
use super::{Transcription, decode_base64};

/// What aliases may add to a document. Recorders use them for a few repeated headers.
pub const MAX_ALIASED_BYTES: usize = 32 << 20;

pub enum YamlFault {
    Syntax(String),
    TooDeep,
    TooManyAliases,
}

/// The JSON stops short where there is a fault.
pub fn transcribe(text: &str) -> (Transcription, Option<(YamlFault, Range<usize>)>) {
    let mut writer = Writer { text, ..Writer::default() };
    writer.out.write("[", 0..0);
    let fault = writer.write_events().err();
    if writer.documents > 1 {
        writer.out.write(if fault.is_none() { "]" } else { "" }, writer.end..writer.end);
    } else {
        writer.out.erase_bracket(0);
    }
    (writer.out, fault)
}

#[derive(Default)]
struct Writer<'a> {
    text: &'a str,
    out: Transcription,
    open: Vec<Container>,
    /// The JSON of each anchored value, by the anchor's number.
    anchors: Vec<Range<usize>>,
    aliased_bytes: usize,
    documents: usize,
    /// Where the last value ended.
    end: usize,
    /// The parser counts characters. This is the last such index that was asked for, and its byte offset.
    cursor: (usize, usize),
}

struct Container {
    is_mapping: bool,
    children: usize,
    anchor: usize,
    json_start: usize,
}

impl Writer<'_> {
    fn write_events(&mut self) -> Result<(), (YamlFault, Range<usize>)> {
        for event in Parser::new_from_str(self.text) {
            let (event, span) = event.map_err(|error| {
                let start = self.offset_of(error.marker());
                let line = self.text[start..].lines().next().unwrap_or_default();
                let fault = match error.info() {
                    "recursion limit exceeded" => YamlFault::TooDeep,
                    info => YamlFault::Syntax(info.to_owned()),
                };
                (fault, start..start + line.len())
            })?;
            let span = self.offset_of(&span.start)..self.offset_of(&span.end);
            match event {
                Event::DocumentStart(_) => {
                    self.out.write(if self.documents > 0 { "," } else { "" }, span);
                    self.documents += 1;
                }
                Event::MappingStart(anchor, _) => self.open(true, anchor, span),
                Event::SequenceStart(anchor, _) => self.open(false, anchor, span),
                Event::MappingEnd | Event::SequenceEnd => self.close(span),
                Event::Scalar(value, style, anchor, tag) => self.scalar(&value, style, tag.as_deref(), anchor, span),
                Event::Alias(anchor) => self.alias(anchor, span)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn offset_of(&mut self, marker: &Marker) -> usize {
        let ((index, offset), wanted) = (self.cursor, marker.index());
        let (before, after) = self.text.split_at(offset);
        let offset = match wanted.checked_sub(index) {
            Some(ahead) => offset + after.chars().take(ahead).map(char::len_utf8).sum::<usize>(),
            None => offset - before.chars().rev().take(index - wanted).map(char::len_utf8).sum::<usize>(),
        };
        self.cursor = (wanted, offset);
        offset
    }

    /// Writes the punctuation before a value, and tells whether that is a key.
    fn begin_value(&mut self) -> bool {
        let Some(parent) = self.open.last_mut() else { return false };
        let is_key = parent.is_mapping && parent.children % 2 == 0;
        let separator = match parent.children {
            0 => "",
            _ if parent.is_mapping && !is_key => ":",
            _ => ",",
        };
        parent.children += 1;
        self.out.write(separator, self.end..self.end);
        is_key
    }

    fn end_value(&mut self, anchor: usize, json_start: usize) {
        if anchor > 0 {
            self.anchors.resize(self.anchors.len().max(anchor + 1), 0..0);
            self.anchors[anchor] = json_start..self.out.text().len();
        }
    }

    fn open(&mut self, is_mapping: bool, anchor: usize, span: Range<usize>) {
        self.begin_value();
        self.open.push(Container { is_mapping, children: 0, anchor, json_start: self.out.text().len() });
        self.out.write(if is_mapping { "{" } else { "[" }, span.start..span.start);
    }

    fn close(&mut self, span: Range<usize>) {
        let Some(container) = self.open.pop() else { return };
        if self.text[span.start..].starts_with([']', '}']) {
            self.end = span.start + 1;
        }
        self.out.write(if container.is_mapping { "}" } else { "]" }, self.end..self.end);
        self.end_value(container.anchor, container.json_start);
    }

    fn alias(&mut self, anchor: usize, span: Range<usize>) -> Result<(), (YamlFault, Range<usize>)> {
        let json = self.anchors.get(anchor).cloned().unwrap_or_default();
        self.aliased_bytes += json.len();
        if self.aliased_bytes > MAX_ALIASED_BYTES {
            return Err((YamlFault::TooManyAliases, span));
        }
        self.begin_value();
        self.end = span.end;
        // An anchor that is still open is an ancestor, and JSON has no cycles.
        let copy = if json.is_empty() { "..." } else { &self.out.text()[json] }.to_owned();
        self.out.write(&copy, span);
        Ok(())
    }

    fn scalar(&mut self, value: &str, style: ScalarStyle, tag: Option<&Tag>, anchor: usize, span: Range<usize>) {
        let is_key = self.begin_value();
        let json_start = self.out.text().len();
        let span = span.start..span.start + self.text.get(span.clone()).unwrap_or_default().trim_ascii_end().len();
        self.end = self.end.max(span.end);
        let is_binary = tag.is_some_and(|tag| tag.suffix == "binary");
        let is_typed = style == ScalarStyle::Plain && !is_key && tag.is_none_or(|tag| tag.suffix != "str");
        if let Some(text) = is_binary.then(|| String::from_utf8(decode_base64(value)?).ok()).flatten() {
            let mut json = String::new();
            super::write_json_string(&text, &mut json);
            self.out.write(&json, span);
        } else if let Some(json) = json_word(value).filter(|_| is_typed) {
            self.out.write(json, span);
        } else {
            self.string(value, style, span);
        }
        self.end_value(anchor, json_start);
    }

    /// Folding and indentation change only the white space, so the other characters pair up one to one.
    fn string(&mut self, value: &str, style: ScalarStyle, span: Range<usize>) {
        let is_quoted = matches!(style, ScalarStyle::SingleQuoted | ScalarStyle::DoubleQuoted);
        let mut at = span.start
            + match style {
                ScalarStyle::Literal | ScalarStyle::Folded => self.text[span.clone()].find('\n').unwrap_or(0),
                _ => usize::from(is_quoted),
            };
        self.out.write("\"", span.start..at);
        let mut rest = value;
        while let Some(character) = rest.chars().next() {
            let plain = plain_run(rest, self.text.get(at..span.end).unwrap_or_default());
            if plain > 0 {
                self.out.write(&rest[..plain], at..at + plain);
                (rest, at) = (&rest[plain..], at + plain);
                continue;
            }
            let start = loop {
                let start = at;
                let (length, is_blank) = first_unit(self.text.get(at..span.end).unwrap_or_default(), style);
                at += if is_blank || !character.is_ascii_whitespace() { length } else { 0 };
                if !is_blank || character.is_ascii_whitespace() {
                    break start;
                }
            };
            self.out.write_escaped(&rest[..character.len_utf8()], start..at);
            rest = &rest[character.len_utf8()..];
        }
        self.end =
            if is_quoted { at + self.text[at..].find(['"', '\'']).map_or(0, |length| length + 1) } else { self.end };
        self.out.write("\"", self.end..self.end);
    }
}

/// How much of the value's start the source spells as it stands, with nothing that YAML or JSON would escape.
fn plain_run(value: &str, source: &str) -> usize {
    let is_plain = |(byte, spelt): &(u8, u8)| {
        byte == spelt && matches!(byte, b' ' | b'!' | b'#'..=b'&' | b'('..=b'[' | b']'..=b'~')
    };
    value.bytes().zip(source.bytes()).take_while(is_plain).count()
}

/// The length of the text that spells the next character, and whether that is white space.
fn first_unit(source: &str, style: ScalarStyle) -> (usize, bool) {
    let (length, is_blank) = match (style, source.as_bytes()) {
        (ScalarStyle::SingleQuoted, [b'\'', b'\'', ..]) => (2, false),
        (ScalarStyle::DoubleQuoted, [b'\\', b'x', ..]) => (4, false),
        (ScalarStyle::DoubleQuoted, [b'\\', b'u', ..]) => (6, false),
        (ScalarStyle::DoubleQuoted, [b'\\', b'U', ..]) => (10, false),
        (ScalarStyle::DoubleQuoted, [b'\\', next, ..]) => (2, next.is_ascii_whitespace() || b"nrtf".contains(next)),
        _ => source.chars().next().map_or((0, false), |next| (next.len_utf8(), next.is_ascii_whitespace())),
    };
    if source.is_char_boundary(length) { (length, is_blank) } else { (0, false) }
}

/// The JSON for a plain scalar that is no string.
fn json_word(value: &str) -> Option<&str> {
    match value {
        "" | "~" | "null" | "Null" | "NULL" => Some("null"),
        "true" | "True" | "TRUE" => Some("true"),
        "false" | "False" | "FALSE" => Some("false"),
        _ => (number_end(value.as_bytes(), 0) == Some(value.len())).then_some(value),
    }
}
