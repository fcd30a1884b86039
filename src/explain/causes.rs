//! What can lie behind an error text.

use std::cmp::Reverse;

use super::known::{KNOWN_ERRORS, KnownError, REWORDED};
use crate::formats::error_text::ErrorReport;
use crate::rules::api_text::{ErrorText, specificity};
use crate::rules::{self, Level, Rule};

#[derive(Clone, Copy)]
pub enum Cause {
    Rule(&'static Rule),
    Known(&'static KnownError),
}

/// The likeliest first. `surroundings` is searched only if the message says nothing.
pub fn causes_of(error: &ErrorReport, surroundings: &str) -> Vec<Cause> {
    // A model that does not exist is answered with its name alone.
    let implied = if error.message.starts_with("model: claude") { "not_found_error" } else { "" };
    let kind = error.kind.map_or(implied, |kind| kind.name);
    let causes = causes_in(&[kind, &error.code, &error.message].join(" "));
    if causes.is_empty() { causes_in(surroundings) } else { causes }
}

fn causes_in(text: &str) -> Vec<Cause> {
    let text = ErrorText::new(text);
    let mut ranked = Vec::new();
    let mut consider = |cause: Cause, patterns: &[&str]| {
        if let Some(position) = patterns.iter().position(|pattern| text.matches(pattern)) {
            let rank = rank_of(cause, patterns, position);
            ranked.insert(ranked.partition_point(|(higher, _)| *higher >= rank), (rank, cause));
        }
    };
    KNOWN_ERRORS.iter().for_each(|known| consider(Cause::Known(known), known.texts));
    rules::all().for_each(|rule| consider(Cause::Rule(rule), rule.api_errors));
    for (words, code) in REWORDED {
        rules::by_code(code).into_iter().for_each(|rule| consider(Cause::Rule(rule), &[words]));
    }
    ranked.into_iter().map(|(_, cause)| cause).collect()
}

/// The rules of shape have texts that fit any field, so they come last. Then the longer match wins, and between
/// rules that share a text, the one that has it as its main text, and then the one that runs first.
fn rank_of(cause: Cause, patterns: &[&str], position: usize) -> (bool, usize, Reverse<(bool, usize)>) {
    let (is_generic, is_mild) = match cause {
        Cause::Rule(rule) => {
            (rule.code.starts_with("field-") || rule.code.ends_with("-type-invalid"), rule.level != Level::Error)
        }
        Cause::Known(_) => (false, false),
    };
    let order = if matches!(cause, Cause::Known(_)) { (false, 0) } else { (is_mild, position) };
    (!is_generic, specificity(patterns[position]), Reverse(order))
}
