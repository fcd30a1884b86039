use crate::formats;
use crate::report::{InputKind, Report, Severity};
use crate::rules::Finding;
use crate::rules::prelude::*;
use crate::syntax::Place;

rule! {
    code: "plan-invalid",
    level: Error,
    basis: Policy,
    summary: "The plan that the input is held to is not valid",
    why: "Traffic that matches a faulty plan proves nothing, so turnlint fails every input that is held to one.",
    help: "Check the plan by itself, and correct it.",
    sources: [],
    check: Plan(check),
}

/// For a plan in the options, from the report on it.
pub fn on_invalid_plan(report: &Report) -> Option<Finding> {
    let error = report.issues.iter().find(|issue| issue.severity == Severity::Error);
    let message = match error {
        _ if report.kind != InputKind::Plan => "the `plan` option holds no plan".to_owned(),
        Some(error) => format!("the plan has `{}` at `{}`: {}", error.code, error.pointer, error.message),
        None => return None,
    };
    Some(Finding::new(&RULE, Place::default(), message))
}

/// For a plan in a trace, whose own faults are reported where they stand.
fn check(trace: &Plan, _: &Conversation, out: &mut Reporter) {
    if let Some(plan) = trace.root.member("plan").filter(|plan| trace.is_trace && !formats::is_plan(*plan)) {
        report!(out, plan, "`plan` holds no plan");
    }
}

examples! {
    fails: [held(json!("plans/search.json"), [declaring([search_tool()])])],
    passes: [held(plan([search_tool()], json!({})), [declaring([search_tool()])])],
}
