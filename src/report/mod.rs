//! What a check returns.

pub mod description;
mod excerpt;
mod gather;
mod locate;
pub mod redact;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub(crate) use locate::Locator;
pub use locate::utf16_length;

pub use crate::syntax::{ExcerptLine, Position, Range};

/// The verdict on one input.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Report {
    /// False when there is an error, or nothing that could be checked.
    pub valid: bool,
    pub kind: InputKind,
    /// The notation or recorder that the input was taken for, such as "Python dump" or "HAR". Absent for plain JSON.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub form: Option<&'static str>,
    /// How many exchanges with other endpoints a capture holds, which were not checked.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<u32>,
    /// How many findings the `rules` and `ignore` options removed.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub silenced: Option<usize>,
    pub issues: Vec<Issue>,
    /// What no source settles. Gaps do not change `valid`.
    pub coverage_gaps: Vec<Gap>,
    /// The sources that this report rests on.
    pub evidence: Vec<Evidence>,
    /// What stays the user's to manage, wherever there is governance.
    pub residual_risks: Vec<Risk>,
}

/// What the input was taken for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
pub enum InputKind {
    Plan,
    Trace,
    Transcript,
    Request,
    Response,
    Stream,
    Messages,
    Fragment,
    ApiError,
    McpConfig,
    Unknown,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    /// Worth knowing.
    Info,
    /// Accepted or merely unsupported, but almost surely a bug.
    Warning,
    /// The API is known to refuse it, data is lost, or a plan's policy is broken.
    Error,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Issue {
    /// Kebab-case, and stable for ever.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(with = "crate::schema::IssueCode"))]
    pub code: &'static str,
    pub severity: Severity,
    /// What is wrong.
    pub message: String,
    /// What to do.
    pub help: Cow<'static, str>,
    /// A JSON Pointer into the input.
    pub pointer: String,
    /// Absent for object input, which has no text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<Range>,
    /// The source lines, if the `excerpts` option asked for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excerpt: Vec<ExcerptLine>,
    pub related: Vec<Related>,
    /// Ids in the source map; `evidence` has their addresses.
    pub sources: Vec<&'static str>,
    /// The place as the API's own errors name it, such as `messages.1.content.0`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api_path: Option<String>,
    /// How many exchanges hold this same fault, when more than one does.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub count: Option<u32>,
    /// The repair that `fix` can make.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub fix: Option<FixOffer>,
    /// Why its rule's fix cannot be made here.
    #[serde(skip)]
    pub unfixable: Option<&'static str>,
    /// Equal for the same fault in another report.
    #[serde(skip)]
    pub fault: u64,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct FixOffer {
    pub grade: Grade,
    /// What it does.
    pub title: &'static str,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    /// The meaning stays the same.
    Safe,
    /// It drops or adds content, or needs a judgement.
    Unsafe,
}

/// Another place that an issue turns on.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Related {
    pub message: String,
    pub pointer: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<Range>,
    /// The source lines, if the `excerpts` option asked for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excerpt: Vec<ExcerptLine>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Gap {
    #[cfg_attr(not(target_arch = "wasm32"), schemars(with = "crate::schema::IssueCode"))]
    pub code: &'static str,
    pub message: String,
    pub pointer: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub range: Option<Range>,
    /// The source lines, if the `excerpts` option asked for them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excerpt: Vec<ExcerptLine>,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Evidence {
    pub id: &'static str,
    pub url: &'static str,
    /// The date of the copy that was read.
    pub read: &'static str,
    /// Whether Anthropic published it.
    pub official: bool,
}

#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Risk {
    pub topic: &'static str,
    pub statement: String,
}

/// Gives an enum the names that serde does, as constants.
macro_rules! named {
    ($type:ty: $($variant:ident = $name:literal),*) => {
        impl $type {
            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

named!(Severity: Info = "info", Warning = "warning", Error = "error");
named!(Grade: Safe = "safe", Unsafe = "unsafe");
named!(InputKind:
    Plan = "plan", Trace = "trace", Transcript = "transcript", Request = "request", Response = "response",
    Stream = "stream", Messages = "messages", Fragment = "fragment", ApiError = "api-error", McpConfig = "mcp-config",
    Unknown = "unknown"
);
