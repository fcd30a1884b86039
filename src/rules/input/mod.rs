//! Faults of the text itself, which the readers find.

mod input_cut_off;
mod input_elided;
mod input_unreadable;
mod input_unrecognized;
mod limit_exceeded;
mod syntax_error;

use super::{Family, Rule};
use crate::formats::ProblemKind;

pub static FAMILY: Family = Family {
    name: "input",
    applies: |_| false,
    rules: &[
        &syntax_error::RULE,
        &input_cut_off::RULE,
        &input_elided::RULE,
        &input_unreadable::RULE,
        &input_unrecognized::RULE,
        &limit_exceeded::RULE,
    ],
};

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
