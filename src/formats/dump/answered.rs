//! Gives an error that was pasted beside a request to that request, as its response.

use crate::formats::error_text::ErrorReport;
use crate::formats::{Document, Exchange, Problem, Response, Sink};
use crate::report::InputKind;

pub(super) struct Answered<'a> {
    response: Response<'a>,
    sink: &'a mut dyn Sink,
}

impl<'a> Answered<'a> {
    pub fn new(response: Response<'a>, sink: &'a mut dyn Sink) -> Self {
        Self { response, sink }
    }
}

impl Sink for Answered<'_> {
    fn exchange(&mut self, exchange: &Exchange) {
        let Response { message, error, stream, .. } = exchange.response;
        if self.response.error.is_none() || message.or(error).is_some() || stream.is_some() {
            return self.sink.exchange(exchange);
        }
        self.sink.exchange(&Exchange { request: exchange.request, response: std::mem::take(&mut self.response) });
    }

    fn recognise(&mut self, kind: InputKind) {
        self.sink.recognise(kind);
    }

    fn problem(&mut self, problem: Problem) {
        self.sink.problem(problem);
    }

    fn document(&mut self, document: Document) {
        self.sink.document(document);
    }

    fn skip(&mut self) {
        self.sink.skip();
    }

    fn knows_error(&self, error: &ErrorReport) -> bool {
        self.sink.knows_error(error)
    }
}

/// An error that no request took is still reported.
impl Drop for Answered<'_> {
    fn drop(&mut self) {
        if self.response.error.is_some() {
            self.sink.exchange(&Exchange { request: None, response: self.response });
        }
    }
}
