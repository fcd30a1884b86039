//! What a caller can set.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::catalog::Platform;
use crate::rules::{self, Basis, Finding, Level, Rule};
use crate::suggest::did_you_mean;

#[derive(Debug, Clone, Default, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The text of a plan to hold traffic to.
    pub plan: Option<String>,
    /// The beta values sent, for requests whose headers are not shown.
    pub betas: Option<Vec<String>>,
    /// The `anthropic-version` sent, for requests that do not show it.
    pub api_version: Option<String>,
    /// Where requests go, for those whose URL does not show it.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(with = "Option<crate::schema::PlatformName>"))]
    pub platform: Option<String>,
    pub filename: Option<String>,
    /// The name and text of each `.mcp.json` file that a client reads before this input, in order.
    pub earlier_mcp_configs: Vec<(String, String)>,
    /// The severity of each issue code named, or "off".
    #[cfg_attr(not(target_arch = "wasm32"), schemars(schema_with = "crate::schema::rule_settings"))]
    pub rules: BTreeMap<String, RuleSetting>,
    /// Findings to silence.
    pub ignore: Vec<Ignore>,
    /// Whether each place comes with the source lines around it.
    pub excerpts: bool,
    /// The input was an object, so ranges in its text would mean nothing to the caller.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(skip))]
    pub without_ranges: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum RuleSetting {
    Off,
    Info,
    Warning,
    Error,
}

/// Silences the findings that match all of its keys.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Ignore {
    /// Any of these issue codes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(target_arch = "wasm32"), schemars(with = "Option<Vec<crate::schema::IssueCode>>"))]
    pub codes: Option<Vec<String>>,
    /// This JSON Pointer and all below it. `*` stands for any one step.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(target_arch = "wasm32"), schemars(regex(pattern = "^/")))]
    pub pointer: Option<String>,
}

impl Ignore {
    pub(crate) fn covers(&self, finding: &Finding) -> bool {
        let mut steps = finding.place.pointer.split('/');
        let mut takes = |wanted: &str| steps.next().is_some_and(|step| wanted == "*" || wanted == step);
        self.codes.as_ref().is_none_or(|codes| codes.iter().any(|code| code == finding.rule.code))
            && self.pointer.as_ref().is_none_or(|pointer| pointer.split('/').all(&mut takes))
    }
}

/// Lowering such a finding would pass what breaks a policy, or was not checked.
pub(crate) fn is_binding(rule: &Rule, level: Level) -> bool {
    rule.basis != Basis::Api && level == Level::Error
}

pub(crate) fn rule_to_set(code: &str, setting: RuleSetting) -> Result<&'static Rule, String> {
    let rule = rules::by_code(code).ok_or_else(|| {
        format!("unknown issue code `{code}`{}", did_you_mean(code, &mut rules::all().map(|it| it.code)))
    })?;
    if is_binding(rule, rule.level) && setting != RuleSetting::Error {
        return Err(format!("`{code}` cannot be lowered: that would pass what breaks a policy or was not checked"));
    }
    Ok(rule)
}

pub(crate) fn platform_named(name: &str) -> Result<Platform, String> {
    Platform::from_name(name).ok_or_else(|| {
        let names: Vec<_> = Platform::ALL.iter().map(|platform| platform.name()).collect();
        format!("unknown platform `{name}`; the platforms are {}", names.join(", "))
    })
}
