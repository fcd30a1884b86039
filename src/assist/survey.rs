//! Reads a document as a check would, and shows each part of it to a visitor.

use crate::conversation::{Assumptions, Conversation, History};
use crate::formats::{self, Document, Exchange, Problem, Request, Sink, Subject};
use crate::report::InputKind;
use crate::syntax::{Buffer, Node};

pub(super) enum Part<'a> {
    Conversation(&'a Conversation<'a>),
    /// A plan comes after the conversation of its request, and a trace before those of its exchanges.
    Document(Document<'a>),
}

/// Returns whether the document is in a form of ours.
pub(super) fn survey(text: &str, visit: &mut dyn FnMut(Part)) -> bool {
    let mut sink = Survey { visit, is_ours: false };
    formats::read(&Buffer::input(text), &mut sink);
    sink.is_ours
}

pub(super) fn for_each_conversation(text: &str, visit: &mut dyn FnMut(&Conversation)) {
    survey(text, &mut |part| {
        if let Part::Conversation(conversation) = part {
            visit(conversation);
        }
    });
}

/// Whether the node's text in the document holds the byte at this offset.
pub(super) fn covers(node: Node, offset: usize) -> bool {
    node.place().bytes.contains(&offset)
}

struct Survey<'a> {
    visit: &'a mut dyn FnMut(Part),
    is_ours: bool,
}

impl Sink for Survey<'_> {
    fn recognise(&mut self, _: InputKind) {
        self.is_ours = true;
    }

    fn exchange(&mut self, exchange: &Exchange) {
        (self.visit)(Part::Conversation(&Conversation::new(exchange, &Assumptions::default(), &History::default())));
    }

    fn problem(&mut self, _: Problem) {}

    fn document(&mut self, document: Document) {
        if let Document::Plan(plan) = document
            && let Some(request) = plan.get("request").filter(|request| request.is_object())
        {
            self.exchange(&Exchange {
                request: Some(&Request::bare(Subject::Planned(request))),
                ..Exchange::default()
            });
        }
        (self.visit)(Part::Document(document));
    }
}
