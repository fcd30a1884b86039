//! Plans, traffic held to them, and MCP client configuration. Each rule's own examples cover its plain cases.

mod contract;
mod drafts;
mod fail_closed;
mod mcp_config;
mod retention;
mod traffic;

use turnlint::Options;
use turnlint::report::{Report, Severity};
use turnlint::rules::examples::{Value, text_of};

pub use crate::support::{check, codes};

fn errors(report: &Report) -> Vec<&'static str> {
    report.issues.iter().filter(|issue| issue.severity == Severity::Error).map(|issue| issue.code).collect()
}

#[track_caller]
fn assert_errors(input: impl Into<Value>, expected: &[&str]) {
    let report = check(input);
    assert_eq!(errors(&report), expected, "{:#?}", report.issues);
    assert_eq!(report.valid, expected.is_empty());
}

fn hold(plan: &Value, input: impl Into<Value>) -> Report {
    turnlint::check(&text_of(input), &Options { plan: Some(text_of(plan.clone())), ..Options::default() }).unwrap()
}

#[track_caller]
fn assert_departs(plan: &Value, input: impl Into<Value>, expected: &[&str]) {
    let report = hold(plan, input);
    assert_eq!(errors(&report), expected, "{:#?}", report.issues);
}

/// The report's statements on one topic, as one text.
fn risks(report: &Report, topic: &str) -> String {
    report.residual_risks.iter().filter(|risk| risk.topic == topic).map(|risk| risk.statement.as_str()).collect()
}
