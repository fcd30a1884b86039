//! One reader per input form. All yield the same exchanges, so no rule knows the form.

pub mod claude_code;
mod decode;
pub mod error_text;
mod exchange;
mod gzip;
mod http;
mod json;
mod plan;
mod problem;
pub mod stream;
mod value;

pub use decode::{Decoded, decode, decode_utf8};
pub use exchange::{Exchange, Headers, Request, Response, Subject};
pub use json::{is_log_line, read_lines};
pub use plan::{Document, is_governing};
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
}

/// Detects the form of a whole input and reads it. If it is no form of ours, the sink hears nothing.
pub fn read(buffer: &Buffer, sink: &mut dyn Sink) {
    if json::starts_like_json(buffer.text()) {
        json::read(buffer, sink);
    } else if stream::is_sse(buffer.text()) {
        sink.recognise(InputKind::Stream);
        stream::read_sse(buffer, &Exchange::default(), sink);
    }
}
