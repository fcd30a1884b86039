//! What the guard says. Its reports end up in logs, so they quote nothing from the conversation.

use serde::Serialize;

use crate::fix::{Applied, SideEffect};
use crate::report::{InputKind, Issue, Report, Severity};
use crate::rules;

/// A refusal's message names this many issues at most.
const MAX_LISTED: usize = 5;

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct GuardReport {
    pub kind: GuardReportKind,
    /// The issue's code. A failure, and a repair that only follows from another, have none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub code: Option<&'static str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub severity: Option<Severity>,
    /// What is wrong, or what was done. It holds no text of the conversation.
    pub message: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub help: Option<&'static str>,
    /// A JSON Pointer into the exchange, such as `/request/body/messages/1`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pointer: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum GuardReportKind {
    /// An error or warning in a request or its response.
    Issue,
    /// Why a request was not sent.
    Blocked,
    /// A change made to a request.
    Repaired,
    /// Why the API answered with a 400.
    Refused,
    /// Something could not be checked.
    Failure,
}

impl GuardReport {
    pub(super) fn of(kind: GuardReportKind, issue: &Issue) -> Self {
        let rule = rules::by_code(issue.code);
        // The pairing rules name only tools and ids. Others may quote what they point at.
        let may_quote = !is_of_definitions(&issue.pointer) && rule.is_none_or(|rule| rule.family() != "pairing");
        Self {
            kind,
            code: Some(issue.code),
            severity: Some(issue.severity),
            message: if may_quote { rule.map_or("", |rule| rule.summary) } else { &issue.message }.to_owned(),
            help: rule.map(|rule| rule.help),
            pointer: Some(issue.pointer.clone()),
        }
    }

    pub(super) fn of_fix(applied: &Applied) -> Self {
        Self { code: Some(applied.code), pointer: Some(applied.pointer.clone()), ..Self::of_change(applied.title) }
    }

    pub(super) fn of_side_effect(effect: &SideEffect) -> Self {
        Self::of_change(effect.title)
    }

    fn of_change(title: &str) -> Self {
        let kind = GuardReportKind::Repaired;
        Self { kind, code: None, severity: None, message: title.to_owned(), help: None, pointer: None }
    }
}

fn is_of_definitions(pointer: &str) -> bool {
    let field = pointer.strip_prefix("/request/body/").and_then(|rest| rest.split('/').next());
    matches!(field, Some("tools" | "tool_choice" | "model" | "thinking" | "max_tokens" | "mcp_servers" | "betas"))
}

pub(super) fn explains_refusal(issue: &Issue) -> bool {
    let is_the_error =
        |pointer: &String| pointer.starts_with("/response/body/error") || pointer == "/response/body/message";
    issue.code == "api-refused" || issue.related.iter().any(|related| is_the_error(&related.pointer))
}

/// The message of the guard's own 400. It goes to the caller, as the API's would, so it may name what it is about.
pub(super) fn refusal(issues: &[&Issue]) -> String {
    listing("turnlint did not send this request.", issues)
}

pub(super) fn invalid_plan(report: &Report) -> String {
    let errors: Vec<_> = report.issues.iter().filter(|issue| issue.severity == Severity::Error).collect();
    listing(
        if report.kind == InputKind::Plan { "The plan is not valid." } else { "The `plan` is not a plan." },
        &errors,
    )
}

fn listing(opening: &str, issues: &[&Issue]) -> String {
    let mut text = opening.to_owned();
    for issue in issues.iter().take(MAX_LISTED) {
        let place = issue.api_path.as_ref().unwrap_or(&issue.pointer);
        text.extend(["\n", place, ": ", &issue.message, " [", issue.code, "]. ", &issue.help]);
    }
    if issues.len() > MAX_LISTED {
        text.push_str(&format!("\nAnd {} more.", issues.len() - MAX_LISTED));
    }
    text
}
