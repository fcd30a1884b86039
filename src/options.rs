//! What a caller can set.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Debug, Clone, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Options {
    /// The text of a plan to hold traffic to.
    pub plan: Option<String>,
    /// The beta values sent, for requests whose headers are not shown.
    pub betas: Option<Vec<String>>,
    /// The `anthropic-version` sent, for requests that do not show it.
    pub api_version: Option<String>,
    /// Where requests go, for those whose URL does not show it.
    pub platform: Option<String>,
    pub filename: Option<String>,
    /// The name and text of each `.mcp.json` file that a client reads before this input, in order.
    pub earlier_mcp_configs: Vec<(String, String)>,
    /// By issue code.
    pub rules: BTreeMap<String, RuleSetting>,
    /// The input was an object, so ranges in its text would mean nothing to the caller.
    pub without_ranges: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Deserialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum RuleSetting {
    Off,
    Info,
    Warning,
    Error,
}
