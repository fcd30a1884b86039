//! A rule as callers see it.

use serde::Serialize;

use super::Evidence;
use crate::rules::{Basis, Level, Rule};

/// What an issue code means.
#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct RuleDescription {
    #[cfg_attr(not(target_arch = "wasm32"), schemars(with = "crate::schema::IssueCode"))]
    pub code: &'static str,
    pub level: Level,
    pub family: &'static str,
    pub basis: Basis,
    /// The fault, in one line.
    pub summary: &'static str,
    /// What the API does about it, and how it usually comes about.
    pub why: &'static str,
    /// What to do.
    pub help: &'static str,
    pub sources: Vec<Evidence>,
    /// Patterns of the API's error texts for this fault.
    pub api_errors: &'static [&'static str],
}

impl From<&Rule> for RuleDescription {
    fn from(rule: &Rule) -> Self {
        let &Rule { code, level, basis, summary, why, help, api_errors, .. } = rule;
        let sources = rule.sources.iter().map(Evidence::from).collect();
        Self { code, level, family: rule.family(), basis, summary, why, help, sources, api_errors }
    }
}
