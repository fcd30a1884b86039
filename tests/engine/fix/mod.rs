//! Repairs, and what they must never do.

mod cases;
mod claude_code;
mod consequences;
mod examples;
mod properties;
mod writing;

use turnlint::fix::{FixOptions, FixOutcome};
use turnlint::report::{Report, Severity};
use turnlint::rules::examples::{Value, text_of};

pub const SAFE: FixOptions = FixOptions { with_unsafe: false, only: None, is_live: false };
pub const ALL: FixOptions = FixOptions { with_unsafe: true, only: None, is_live: false };

/// The output and the outcome, after checking that the text edits lead from the input to that output.
pub fn fix(input: &str, wanted: &FixOptions) -> (String, FixOutcome) {
    let fixed = turnlint::fix::fix(input, &Default::default(), wanted);
    let output = fixed.output.unwrap_or_else(|| input.to_owned());
    let mut units: Vec<_> = input.encode_utf16().collect();
    for edit in fixed.outcome.edits.iter().rev() {
        units.splice(edit.range.start.offset as usize..edit.range.end.offset as usize, edit.text.encode_utf16());
    }
    assert_eq!(String::from_utf16(&units).unwrap(), output);
    (output, fixed.outcome)
}

pub fn errors(report: &Report) -> Vec<&'static str> {
    report.issues.iter().filter(|issue| issue.severity == Severity::Error).map(|issue| issue.code).collect()
}

/// A request after all fixes, which must leave it valid.
pub fn repaired(request: impl Into<Value>) -> Value {
    let (output, outcome) = fix(&text_of(request), &ALL);
    assert_eq!(errors(&outcome.report), Vec::<&str>::new(), "{output}");
    serde_json::from_str(&output).unwrap()
}

/// The messages after the user's question.
pub fn rest_of(request: &Value) -> &[Value] {
    &request["messages"].as_array().unwrap()[1..]
}
