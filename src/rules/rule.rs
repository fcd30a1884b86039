//! What a rule is, and the macros that declare one.

use serde::Serialize;

use super::Reporter;
use crate::catalog::Source;
use crate::conversation::Conversation;
use crate::formats::stream::Stream;
use crate::plan::{McpConfig, Plan, Policy};
use crate::report::Severity;

pub struct Rule {
    /// Kebab-case, and stable for ever.
    pub code: &'static str,
    /// What a finding gets unless the check says otherwise.
    pub level: Level,
    /// The fault, in one line.
    pub summary: &'static str,
    /// What the API does about it, and how it usually comes about.
    pub why: &'static str,
    /// What to do.
    pub help: &'static str,
    pub sources: &'static [Source],
    pub basis: Basis,
    /// The API's error texts for this fault, as [`api_text`](super::api_text) patterns.
    pub api_errors: &'static [&'static str],
    pub check: Check,
    #[cfg(not(target_arch = "wasm32"))]
    pub examples: fn() -> super::examples::Examples,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Level {
    Error,
    Warning,
    Info,
    /// No source settles it.
    Gap,
}

/// Whose rule it is.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum Basis {
    Api,
    /// A plan's or turnlint's own. No option can lower it.
    Policy,
    /// It is about the text given, so it has no source.
    Input,
}

pub enum Check {
    Conversation(fn(&Conversation, &mut Reporter)),
    Stream(fn(&Stream, &mut Reporter)),
    /// Runs once on a plan, with its request, and on a governed trace's envelope, with an empty conversation.
    Plan(fn(&Plan, &Conversation, &mut Reporter)),
    /// Runs for each policy in force, on traffic and on a plan's own request.
    Governed(fn(&Policy, &Conversation, &mut Reporter)),
    McpConfig(fn(&McpConfig, &mut Reporter)),
    /// A reader, or a walk that serves several rules, reports it.
    Elsewhere,
}

pub struct Family {
    pub name: &'static str,
    pub rules: &'static [&'static Rule],
    pub(super) applies: fn(&Conversation) -> bool,
    pub(super) run: fn(&mut Reporter),
}

impl Rule {
    pub fn family(&self) -> &'static str {
        let is_mine = |family: &&&Family| family.rules.iter().any(|rule| rule.code == self.code);
        super::FAMILIES.iter().find(is_mine).map_or("", |family| family.name)
    }
}

impl Level {
    pub fn severity(self) -> Option<Severity> {
        match self {
            Self::Error => Some(Severity::Error),
            Self::Warning => Some(Severity::Warning),
            Self::Info => Some(Severity::Info),
            Self::Gap => None,
        }
    }
}

/// Declares a family, with its rules' modules in the order that they run. `applies` lets the commonest requests skip
/// rules that cannot concern them.
macro_rules! family {
    ($family:ident = $name:literal, applies: $applies:expr, rules: [$($rule:ident),* $(,)?] $(,)?) => {
        pub static $family: $crate::rules::Family = $crate::rules::Family {
            name: $name,
            rules: &[$(&$rule::RULE),*],
            applies: $applies,
            run: |out| { $(out.run(&$rule::RULE);)* },
        };
    };
}

/// Declares a file's `RULE`. The file must also have `examples!`.
macro_rules! rule {
    (
        code: $code:literal,
        level: $level:ident,
        $(basis: $basis:ident,)?
        summary: $summary:expr,
        why: $why:expr,
        help: $help:expr,
        sources: [$($source:ident),* $(,)?],
        $(api_errors: [$($api_error:expr),* $(,)?],)?
        check: $check:ident $(($function:expr))? $(,)?
    ) => {
        pub static RULE: $crate::rules::Rule = $crate::rules::Rule {
            code: $code,
            level: $crate::rules::Level::$level,
            summary: $summary,
            why: $why,
            help: $help,
            sources: &[$($crate::catalog::Source::$source),*],
            basis: [$($crate::rules::Basis::$basis,)? $crate::rules::Basis::Api][0],
            api_errors: &[$($($api_error),*)?],
            check: $crate::rules::Check::$check $(($function))?,
            #[cfg(not(target_arch = "wasm32"))]
            examples,
        };
    };
}

/// Inputs that draw the rule, and inputs that draw no error, no warning and not this rule. They run as tests and
/// fill the rule's page. Each is a `json!` value or a text; the builders of [`super::examples`] are in scope.
macro_rules! examples {
    (fails: [$($fails:expr),+ $(,)?], passes: [$($passes:expr),+ $(,)?] $(,)?) => {
        #[cfg(not(target_arch = "wasm32"))]
        fn examples() -> $crate::rules::examples::Examples {
            use $crate::rules::examples::*;
            Examples { fails: vec![$(text_of($fails)),+], passes: vec![$(text_of($passes)),+] }
        }
    };
}

/// Reports the running rule at a node, with a `format!` message, and yields the [`Finding`](super::Finding).
macro_rules! report {
    ($out:expr, $node:expr, $($message:tt)+) => {
        $out.report($node, format_args!($($message)+))
    };
}
