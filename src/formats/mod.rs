//! One reader per input form. All yield the same exchanges, so no rule knows the form.

mod batch;
mod capture;
pub mod claude_code;
mod decode;
mod dump;
mod endpoint;
pub mod error_text;
mod exchange;
mod gzip;
mod http;
mod json;
mod payload;
mod plan;
mod problem;
mod recorded;
pub mod stream;
mod value;

pub use decode::{Decoded, decode, decode_utf8};
pub use exchange::{Exchange, Headers, Request, Response, Subject};
pub use json::{is_log_line, read_lines};
pub use plan::{Document, is_governing, is_plan};
pub use problem::{Problem, ProblemKind, unrecognised};

use crate::report::InputKind;
use crate::syntax::Buffer;

/// Takes what a reader finds, while its text is still at hand.
pub trait Sink {
    /// Says what the input is. The first word counts, so an outer form speaks before its parts.
    fn recognise(&mut self, kind: InputKind);
    fn exchange(&mut self, exchange: &Exchange);
    fn problem(&mut self, problem: Problem);
    /// A sink that wraps another must pass this on, or a policy would be lost.
    fn document(&mut self, _document: Document) {}
    /// Names the notation or recorder, unless it is plain JSON. The first word counts.
    fn name_form(&mut self, _form: &'static str) {}
    /// Counts an exchange with another endpoint.
    fn skip(&mut self) {}
    /// The input's file name, if it has one.
    fn filename(&self) -> &str {
        ""
    }
    /// Whether a text with nothing around it is one of the API's error messages.
    fn knows_error(&self, _error: &error_text::ErrorReport) -> bool {
        false
    }
}

/// Detects the form of a whole input and reads it. If it is no form of ours, the sink hears nothing.
pub fn read(buffer: &Buffer, sink: &mut dyn Sink) {
    let text = buffer.text();
    if text.bytes().take(2).any(|byte| byte == 0) {
        let message = "the input has NUL bytes: it is binary, or UTF-16 without a byte order mark";
        sink.problem(Problem::new(ProblemKind::Unreadable, buffer.place_of(0..0), message));
    } else if json::starts_like_json(text) {
        json::read(buffer, sink);
    } else if stream::is_sse(text) {
        sink.recognise(InputKind::Stream);
        stream::read_sse(buffer, &Exchange::default(), sink);
    } else if capture::is_our_yaml(text) {
        capture::read_yaml(buffer, sink);
    } else if text.starts_with("httprr trace") {
        let message = "this is a Go httprr trace, which turnlint does not read";
        sink.problem(Problem::new(ProblemKind::Unreadable, buffer.place_of(0.."httprr trace".len()), message));
    } else if !has_extension(sink, &[".yaml", ".yml"]) {
        dump::Dump::search(buffer).read(sink);
    }
}

fn has_extension(sink: &dyn Sink, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| sink.filename().trim_end_matches(".gz").ends_with(extension))
}
