//! What a reader could not read.

use super::Sink;
use crate::syntax::{MAX_DEPTH, Place, SyntaxError, SyntaxFault, Tree};

pub struct Problem {
    pub kind: ProblemKind,
    pub place: Place,
    pub message: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ProblemKind {
    Syntax,
    CutOff,
    Elided,
    Unreadable,
    Unrecognised,
    OverLimit,
}

impl Problem {
    pub fn new(kind: ProblemKind, place: Place, message: impl Into<String>) -> Self {
        Self { kind, place, message: message.into() }
    }
}

/// Why an input drew nothing from any reader.
pub fn unrecognised(text: &str, has_other_traffic: bool) -> Problem {
    let start = text.len() - text.trim_ascii_start().len();
    let first_line = text[start..].lines().next().unwrap_or_default();
    let message = match first_line {
        _ if has_other_traffic => "the capture holds no traffic of the Messages API",
        "" => "the input is empty",
        _ => "the input is in no form that turnlint reads",
    };
    Problem::new(ProblemKind::Unrecognised, Place::new(String::new(), start..start + first_line.len()), message)
}

/// Tells the sink of a tree's first syntax error and first elision.
pub(super) fn report_damage(tree: &Tree, sink: &mut dyn Sink) {
    if let Some(error) = tree.error() {
        sink.problem(syntax_problem(tree, error));
    }
    if let Some(span) = tree.first_elision() {
        let message = "the text leaves something out here, so whatever depends on it was not judged";
        sink.problem(Problem::new(ProblemKind::Elided, tree.place_of(span), message));
    }
}

fn syntax_problem(tree: &Tree, error: &SyntaxError) -> Problem {
    use ProblemKind::{CutOff, OverLimit, Syntax};
    let place = tree.place_of(error.span.clone());
    let (kind, message) = match error.fault {
        SyntaxFault::CutOff => (CutOff, "the JSON stops here before it is complete"),
        SyntaxFault::ExpectedValue => (Syntax, "expected a JSON value here"),
        SyntaxFault::ExpectedKey => (Syntax, "expected a key in double quotes here"),
        SyntaxFault::ExpectedColon => (Syntax, "expected `:` after this key"),
        SyntaxFault::ExpectedComma => (Syntax, "expected `,` or a closing bracket before this"),
        SyntaxFault::WrongBracket => (Syntax, "this bracket does not match the one that is open"),
        SyntaxFault::UnclosedString => (Syntax, "this string is not closed before its line ends"),
        SyntaxFault::BadStringCharacter => (Syntax, "this string holds a raw control character or a bad escape"),
        SyntaxFault::TooManyValues => (OverLimit, "one document may hold 32 million values at most"),
        SyntaxFault::TooDeep => {
            return Problem::new(OverLimit, place, format!("values nest more than {MAX_DEPTH} deep here"));
        }
    };
    Problem::new(kind, place, message)
}
