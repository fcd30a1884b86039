use turnlint::report::{Report, Severity};
use turnlint::rules::examples::{Value, text_of};

pub fn check(input: impl Into<Value>) -> Report {
    turnlint::check(&text_of(input), &turnlint::Options::default()).unwrap()
}

/// The codes of every issue, then of every gap.
pub fn codes(report: &Report) -> Vec<&'static str> {
    report.issues.iter().map(|issue| issue.code).chain(report.coverage_gaps.iter().map(|gap| gap.code)).collect()
}

/// Each error and warning, as `code at pointer`.
pub fn faults(report: &Report) -> Vec<String> {
    let serious = report.issues.iter().filter(|issue| issue.severity != Severity::Info);
    serious.map(|issue| format!("{} at {}", issue.code, issue.pointer)).collect()
}
