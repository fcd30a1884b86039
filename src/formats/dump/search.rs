//! Finds the values worth checking in a log, a message or a piece of source code.

use std::ops::Range;

use super::curl::Command;
use crate::formats::value::{self, Form};
use crate::formats::{Subject, capture, claude_code};
use crate::syntax::literal::{Dialect, Literal, Quoted, is_name_byte, name_at, opens_keywords};
use crate::syntax::{Buffer, Transcription, Tree};

/// The Python SDK's methods whose keyword arguments are a request's fields.
const METHODS: [&str; 4] = ["create", "stream", "parse", "count_tokens"];
/// Their arguments that are no such fields.
const SDK_OPTIONS: [&str; 5] = ["extra_headers", "extra_query", "extra_body", "timeout", "output_format"];
/// How often a text may have been put inside a string.
const MOST_LAYERS: u8 = 4;
/// A value that is not ours is searched for one that is, so text can be read this many times over, and
/// that many bytes besides.
const MOST_PASSES: usize = 6;
const SPARE_BYTES: usize = 1 << 20;

pub(super) struct Find<'a> {
    pub buffer: Buffer<'a>,
    pub span: Range<usize>,
    pub shape: Shape<'a>,
    pub form: &'static str,
    pub has_variables: bool,
}

pub(super) enum Shape<'a> {
    Value,
    /// The arguments of `count_tokens`, which needs fewer than a whole request has.
    Fields,
    Event,
    /// The body of a curl command with this URL and these headers.
    Curl(Buffer<'a>),
    /// The content of a string, to be searched in its turn.
    Quoted,
    Transcript,
    Yaml,
}

pub(super) struct Search<'a> {
    buffer: &'a Buffer<'a>,
    layer: u8,
    pub finds: Vec<Find<'a>>,
    /// Where the search gave up, if it did.
    pub abandoned_at: Option<usize>,
    /// The content of the Markdown fence that the search is in, or was in last.
    fence: Range<usize>,
    /// The end of the outermost value that was not ours.
    foreign_end: usize,
    bytes_read: usize,
}

impl<'a> Search<'a> {
    pub fn run(buffer: &'a Buffer<'a>, layer: u8) -> Self {
        let (finds, abandoned_at) = (Vec::new(), None);
        let mut search = Self { buffer, layer, finds, abandoned_at, fence: 0..0, foreign_end: 0, bytes_read: 0 };
        let length = buffer.text().len();
        let mut at = 0;
        while at < length {
            if search.bytes_read.saturating_sub(SPARE_BYTES) / MOST_PASSES > length {
                search.abandoned_at = Some(at);
                break;
            }
            at = search.step(at);
        }
        search
    }

    /// Looks at what starts here, and tells where to look next.
    fn step(&mut self, at: usize) -> usize {
        let whole = self.buffer.text();
        let text = if self.fence.contains(&at) { &whole[..self.fence.end] } else { whole };
        let (next, end) = match text.as_bytes()[at] {
            b'`' if text[at..].starts_with("```") => (at + 3, self.fence(at)),
            // No list of ours opens with a list.
            b'[' if text[at + 1..].starts_with('[') => (at + 1, None),
            b'{' | b'[' => (at + 1, self.literal(at, Literal::read(text, at), Shape::Value)),
            b'"' | b'\'' => (at + 1, self.quoted(text, at)),
            byte if is_name_byte(byte) => (at + name_at(text, at).len(), self.named(text, at)),
            _ => (at + 1, None),
        };
        end.unwrap_or(next).max(next)
    }

    fn add(&mut self, buffer: Buffer<'a>, span: Range<usize>, shape: Shape<'a>, form: &'static str) -> Option<usize> {
        let end = span.end;
        self.finds.push(Find { buffer, span, shape, form, has_variables: false });
        Some(end)
    }

    fn fence(&mut self, at: usize) -> Option<usize> {
        let text = self.buffer.text();
        if at <= self.fence.end && !self.fence.is_empty() {
            return None;
        }
        let start = text[at..].find('\n').map_or(text.len(), |length| at + length + 1);
        self.bytes_read += start - at;
        if text[at + 3..start].contains(['`', '{', '[']) {
            return None;
        }
        let lines = text[start..].split_inclusive('\n').take_while(|line| !line.trim_ascii_start().starts_with("```"));
        let end = start + lines.map(str::len).sum::<usize>();
        let closer = text.len() - text[end..].trim_ascii_start().len();
        self.fence = start..closer;
        if start == closer {
            return Some(closer + 3);
        }
        let (shape, form) = match &text[start..end] {
            content if claude_code::is_transcript(&Buffer::input(content)) => {
                (Shape::Transcript, "Claude Code transcript")
            }
            content if capture::is_our_yaml(content) => (Shape::Yaml, "YAML"),
            _ => return Some(start),
        };
        let mut lines = Transcription::default();
        lines.write(&text[start..end], start..end);
        self.add(lines.finish(self.buffer), start..end, shape, form)
    }

    fn named(&mut self, text: &str, at: usize) -> Option<usize> {
        let name = name_at(text, at);
        let end = at + name.len();
        if name == "curl" {
            return self.curl(text, at..end);
        }
        if !opens_keywords(text, end) {
            return None;
        }
        if METHODS.contains(&name) && text[..at].ends_with("messages.") {
            let shape = if name == "count_tokens" { Shape::Fields } else { Shape::Value };
            return self.literal(at, Literal::read_arguments(text, end, &SDK_OPTIONS), shape);
        }
        self.literal(at, Literal::read(text, at), Shape::Value)
    }

    fn literal(&mut self, start: usize, literal: Literal, shape: Shape<'a>) -> Option<usize> {
        let span = start..literal.end;
        self.bytes_read += span.len();
        let buffer = literal.json.finish(self.buffer);
        let shape = match value::classify(Tree::parse(&buffer).root()) {
            // An error is read from the text around the request that it answers.
            Some(Form::Response(response)) if response.error.is_some() => return Some(span.end),
            Some(Form::Events) if !buffer.text().starts_with('[') => Shape::Event,
            Some(form) if is_unmistakable(form) || self.stands_out(&span) => shape,
            _ => {
                self.foreign_end = self.foreign_end.max(span.end);
                return None;
            }
        };
        let form = match literal.dialect {
            Dialect::Json => "JSON in text",
            Dialect::Python => "Python dump",
            Dialect::JavaScript => "JavaScript dump",
        };
        let end = span.end;
        self.finds.push(Find { buffer, span, shape, form, has_variables: literal.has_variables });
        Some(end)
    }

    /// Whether a value is put forward on its own: it opens the text, or is fenced or assigned.
    fn stands_out(&self, span: &Range<usize>) -> bool {
        let before = self.buffer.text()[..span.start].trim_ascii_end();
        let is_put_forward = before.is_empty() || before.ends_with('=') || self.fence.contains(&span.start);
        is_put_forward && span.start >= self.foreign_end
    }

    fn quoted(&mut self, text: &str, at: usize) -> Option<usize> {
        let opening = text[at..].bytes().take(40).find(|byte| !b"\"'\\".contains(byte));
        if !matches!(opening, Some(b'{' | b'[')) || self.layer == MOST_LAYERS {
            return None;
        }
        let quoted = Quoted::at(text, at)?;
        let content = &text[quoted.content.clone()];
        self.bytes_read += content.len();
        // Quotes that were put around JSON with no escaping are passed over.
        let is_whole = content.trim_end_matches(['"', '\'', '\\', 'n']).ends_with(['}', ']']);
        if quoted.is_closed() && !is_whole || Tree::parse(&Buffer::input(content)).error().is_none() {
            return None;
        }
        let mut inner = Transcription::default();
        quoted.for_each_piece(text, &mut |piece, source| inner.write(piece, source));
        let inner = inner.finish(self.buffer);
        let search = Search::run(&inner, self.layer + 1);
        self.bytes_read += search.bytes_read;
        if search.finds.is_empty() {
            return None;
        }
        self.add(inner, at..quoted.end, Shape::Quoted, "JSON in a string")
    }

    fn curl(&mut self, text: &str, name: Range<usize>) -> Option<usize> {
        let command = Command::read(text, name.end);
        self.bytes_read += command.end - name.start;
        let (envelope, body) = (command.envelope.finish(self.buffer), command.body.finish(self.buffer));
        let is_ours = envelope.text().contains("/v1/messages") && body.text().trim_ascii_start().starts_with('{')
            || matches!(value::classify(Tree::parse(&body).root()), Some(Form::Request(_) | Form::Batch));
        if !is_ours {
            return None;
        }
        self.add(body, name.start..command.end, Shape::Curl(envelope), "curl command")
    }
}

/// A lone block or a few fields could belong to any program.
fn is_unmistakable(form: Form) -> bool {
    match form {
        Form::Request(subject) => {
            !matches!(subject, Subject::Block(_) | Subject::Blocks(_) | Subject::CallInput(_) | Subject::Fields(_))
        }
        Form::McpConfig | Form::Capture(..) => false,
        _ => true,
    }
}
