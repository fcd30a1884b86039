//! Faults of the text itself, which the readers find.

mod input_cut_off;
mod input_elided;
mod input_unreadable;
mod input_unrecognized;
mod limit_exceeded;
mod syntax_error;

use super::Rule;
use crate::formats::ProblemKind;

family! {
    FAMILY = "input",
    applies: |_| false,
    rules: [syntax_error, input_cut_off, input_elided, input_unreadable, input_unrecognized, limit_exceeded],
}

pub fn rule_for(problem: ProblemKind) -> &'static Rule {
    match problem {
        ProblemKind::Syntax => &syntax_error::RULE,
        ProblemKind::CutOff => &input_cut_off::RULE,
        ProblemKind::Elided => &input_elided::RULE,
        ProblemKind::Unreadable => &input_unreadable::RULE,
        ProblemKind::Unrecognised => &input_unrecognized::RULE,
        ProblemKind::OverLimit => &limit_exceeded::RULE,
    }
}
