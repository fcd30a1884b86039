//! What people paste: values printed by Python or Node, source code, curl commands and the API's errors, amid any text.

mod answered;
mod curl;
mod search;

use std::ops::Range;

use answered::Answered;
use search::{Find, Search, Shape};

use super::error_text::ErrorReport;
use super::problem::report_damage;
use super::recorded::{Received, Sent};
use super::{
    Exchange, Problem, ProblemKind, Request, Response, Sink, Subject, capture, claude_code, http, json, stream, value,
};
use crate::report::InputKind;
use crate::syntax::{Buffer, Transcription, Tree};

/// Without a label such as `API Error`, a longer text is not taken for an error by its words alone.
const LONGEST_BARE_ERROR: usize = 4096;

pub(super) struct Dump<'a> {
    buffer: &'a Buffer<'a>,
    layer: u8,
    search: Search<'a>,
}

impl<'a> Dump<'a> {
    pub fn search(buffer: &'a Buffer<'a>) -> Self {
        Self { buffer, layer: 0, search: Search::run(buffer, 0) }
    }

    fn value_count(&self) -> usize {
        self.search.finds.len()
    }

    pub fn read_if_single(&self, sink: &mut dyn Sink) -> bool {
        self.value_count() == 1 && self.read(sink)
    }

    /// Whether the value that opens the text reads further than this offset, at which it stopped being JSON.
    pub fn reads_past(&self, offset: usize, may_have_variables: bool) -> bool {
        self.search.finds.first().is_some_and(|find| {
            let tree = Tree::parse(&find.buffer);
            let reach = tree.error().map_or(find.span.end, |error| tree.place_of(error.span.clone()).bytes.start);
            find.span.contains(&offset) && reach > offset && (may_have_variables || !find.has_variables)
        })
    }

    /// Tells whether there was anything to read.
    pub fn read(&self, sink: &mut dyn Sink) -> bool {
        if let Some(at) = self.search.abandoned_at.filter(|_| self.value_count() > 0) {
            let message = "the text nests or leaves open too many brackets to be searched from here on";
            sink.problem(Problem::new(ProblemKind::OverLimit, self.buffer.place_of(at..at), message));
        }
        let is_stream = |one: &Find, next: &Find| matches!((&one.shape, &next.shape), (Shape::Event, Shape::Event));
        let mut position = 0;
        for finds in self.search.finds.chunk_by(is_stream) {
            sink.name_form(finds[0].form);
            let error = self.error_for(position..position + finds.len(), sink);
            with_response(self.buffer, error, &mut |response| {
                self.read_finds(finds, position, &mut Answered::new(response, sink));
            });
            position += finds.len();
        }
        position > 0 || read_error(self.buffer, sink)
    }

    /// An error answers the value before it. One that stands first answers the first value, if that has no other.
    fn error_for(&self, finds: Range<usize>, sink: &dyn Sink) -> Option<ErrorReport> {
        let (text, all) = (self.buffer.text(), &self.search.finds);
        let after = all[finds.end - 1].span.end..all.get(finds.end).map_or(text.len(), |next| next.span.start);
        let before = 0..if finds.start == 0 { all[0].span.start } else { 0 };
        error_in(text, after, sink).or_else(|| error_in(text, before, sink))
    }

    /// Reads one value, or the events of one stream.
    fn read_finds(&self, finds: &[Find], position: usize, sink: &mut dyn Sink) {
        let Find { buffer, shape, .. } = &finds[0];
        let parse = |offset: usize| {
            let (buffer, index) = (&finds[offset].buffer, Some(position + offset).filter(|_| self.value_count() > 1));
            Tree::parse_within(buffer, 0..buffer.text().len(), index)
        };
        match shape {
            Shape::Transcript => claude_code::read(buffer, sink),
            Shape::Yaml => capture::read_yaml(buffer, sink),
            Shape::Quoted => {
                let layer = self.layer + 1;
                Dump { buffer, layer, search: Search::run(buffer, layer) }.read(sink);
            }
            Shape::Event => {
                sink.recognise(InputKind::Stream);
                let events: Vec<_> = (0..finds.len()).map(|offset| (None, parse(offset))).collect();
                stream::read_trees(&events, &Exchange::default(), sink);
            }
            Shape::Curl(envelope) => {
                let (envelope, body) = (Tree::parse(envelope), parse(0));
                json::report_entry(&body, buffer.text().len(), sink);
                let sent =
                    Sent { body: Some(body.root()), on_wire: true, stands_alone: true, ..Sent::read(envelope.root()) };
                http::read(sent, Received::default(), sink);
            }
            Shape::Value => {
                let tree = parse(0);
                report_damage(&tree, sink);
                value::read(tree.root(), sink);
            }
            Shape::Fields => {
                let tree = parse(0);
                sink.recognise(InputKind::Request);
                report_damage(&tree, sink);
                let request = Request::bare(Subject::Fields(tree.root()));
                sink.exchange(&Exchange { request: Some(&request), ..Exchange::default() });
            }
        }
    }
}

/// Reads a text that holds the API's error and nothing else of ours, and tells whether it was one.
pub(super) fn read_error(buffer: &Buffer, sink: &mut dyn Sink) -> bool {
    let error = error_in(buffer.text(), 0..buffer.text().len(), sink);
    let is_error = error.is_some();
    if is_error {
        sink.recognise(InputKind::ApiError);
        with_response(buffer, error, &mut |response| sink.exchange(&Exchange { request: None, response }));
    }
    is_error
}

fn error_in(text: &str, within: Range<usize>, sink: &dyn Sink) -> Option<ErrorReport> {
    let part = Some(&text[within.clone()]).filter(|part| !part.trim_ascii().is_empty())?;
    let mut error = ErrorReport::read(part);
    error.span = within.start + error.span.start..within.start + error.span.end;
    let may_be_bare = part.len() <= LONGEST_BARE_ERROR && !json::starts_like_json(part);
    (error.is_labelled || may_be_bare && sink.knows_error(&error)).then_some(error)
}

fn with_response(buffer: &Buffer, error: Option<ErrorReport>, read: &mut dyn FnMut(Response)) {
    let Some(error) = error else { return read(Response::default()) };
    let mut json = Transcription::default();
    json.write(&error.to_json(), error.span.clone());
    let json = json.finish(buffer);
    let tree = Tree::parse(&json);
    read(Response { status: error.status, error: Some(tree.root()), ..Response::default() });
}
