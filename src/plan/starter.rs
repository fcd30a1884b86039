//! A starting plan for each activation.

use crate::catalog::shapes::plan::ACTIVATIONS;
use crate::suggest::one_of;

const SEARCH: &str = r#"{"type":"web_search_20260318","name":"web_search","allowed_callers":["direct"],"allowed_domains":["example.com"],"max_uses":5}"#;
const FETCH: &str = r#"{"type":"web_fetch_20260318","name":"web_fetch","allowed_callers":["direct"],"allowed_domains":["example.com"],"max_uses":5}"#;
const CODE: &str = r#"{"type":"code_execution_20260120","name":"code_execution"}"#;
const ADVISOR: &str = r#"{"type":"advisor_20260301","name":"advisor","model":"claude-opus-5","max_uses":3}"#;
const TOOL_SEARCH: &str = r#"{"type":"tool_search_tool_bm25_20251119","name":"tool_search_tool_bm25"}"#;
const DEFERRED: &str = r#"{"name":"my_tool","input_schema":{"type":"object"},"defer_loading":true}"#;
const FOR_CODE: &str =
    r#"{"name":"my_tool","input_schema":{"type":"object"},"allowed_callers":["code_execution_20260120"]}"#;

/// In the order of `ACTIVATIONS`.
const TOOLS: [&[&str]; ACTIVATIONS.len()] =
    [&[SEARCH, FETCH], &[SEARCH], &[FETCH], &[CODE], &[ADVISOR], &[TOOL_SEARCH, DEFERRED], &[CODE, FOR_CODE]];

/// A plan as compact JSON.
pub fn starter(activation: &str) -> Result<String, String> {
    let position = ACTIVATIONS.iter().position(|id| *id == activation);
    let position = position.ok_or_else(|| format!("`{activation}` is no activation; use {}", one_of(ACTIVATIONS)))?;
    let tools = TOOLS[position].join(",");
    super::draft(&format!(r#"{{"model":"claude-sonnet-4-6","messages":[],"tools":[{tools}]}}"#))
}
