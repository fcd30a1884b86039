//! What `fix` takes and returns.

use serde::Serialize;

use crate::report::{Grade, Range, Report, Severity};

#[derive(Debug, Clone, Default)]
pub struct FixOptions {
    pub with_unsafe: bool,
    /// Fix this one issue, whatever its grade.
    pub only: Option<Only>,
    /// The request is about to be sent: all but `messages` stays as it is, and the API sees the repair.
    pub is_live: bool,
}

/// An issue of the input's report.
#[derive(Debug, Clone)]
pub struct Only {
    pub code: String,
    pub pointer: String,
}

pub struct Fixed<T> {
    /// None if nothing changed.
    pub output: Option<T>,
    pub outcome: FixOutcome,
}

/// What was done, and what is left.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct FixOutcome {
    pub applied: Vec<Applied>,
    /// What else had to change because of those fixes.
    pub side_effects: Vec<SideEffect>,
    /// Each error and warning that remains, and why.
    pub unfixed: Vec<Unfixed>,
    /// The changes to the input's text, in order and never overlapping. Empty for object input.
    pub edits: Vec<TextEdit>,
    /// The report on the output.
    #[cfg_attr(target_arch = "wasm32", serde(skip))]
    pub report: Report,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Applied {
    pub code: &'static str,
    pub severity: Severity,
    pub grade: Grade,
    /// What was done.
    pub title: &'static str,
    /// Where the issue was when it was fixed. An earlier fix may have moved it from where it was in the input.
    pub pointer: String,
    #[serde(skip)]
    pub fault: u64,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct SideEffect {
    pub title: &'static str,
    pub count: u32,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Unfixed {
    pub code: &'static str,
    /// A JSON Pointer into the output.
    pub pointer: String,
    pub reason: UnfixedReason,
    /// The reason, in words.
    pub message: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum UnfixedReason {
    /// Its fix is unsafe, and those were not asked for.
    Unsafe,
    /// Another issue was asked for.
    NotChosen,
    /// Its fix cannot be applied to this input.
    Declined,
    /// Only the author can tell what was meant.
    NoFix,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TextEdit {
    pub range: Range,
    /// What stands in that range's place.
    pub text: String,
}
