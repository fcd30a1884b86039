//! Every form that an input can take.

mod captures;
mod claude_code;
mod dumps;
mod files;
mod same_issues;
mod writers;

use turnlint::report::{Issue, Report};

/// The text that an issue's range covers.
fn culprit(text: &str, issue: &Issue) -> String {
    let range = issue.range.unwrap();
    let units: Vec<_> = text.encode_utf16().collect();
    String::from_utf16(&units[range.start.offset as usize..range.end.offset as usize]).unwrap()
}

fn issue<'a>(report: &'a Report, code: &str) -> &'a Issue {
    report.issues.iter().find(|issue| issue.code == code).unwrap_or_else(|| panic!("no {code} in {report:#?}"))
}
