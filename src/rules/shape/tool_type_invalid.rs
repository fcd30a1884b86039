use super::field_value_invalid::date_of;
use super::naming::is_ellipsis;
use super::walk::Walk;
use super::{field_wrong_type, openai_format, tool_type_unknown};
use crate::catalog::TOOL_VERSIONS;
use crate::catalog::shapes::Type;
use crate::rules::prelude::*;
use crate::suggest::{near_miss, one_of};

rule! {
    code: "tool-type-invalid",
    level: Error,
    summary: "A tool's type is misspelt, or names no version",
    why: "A built-in tool's `type` is its name and the exact date of a version. The API refuses any other.",
    help: "Use the type of a version that exists.",
    sources: [ToolReference, Sdk],
    api_errors: ["tools*Input tag * does not match any of the expected tags"],
    check: Elsewhere,
}

#[cold]
pub(super) fn judge(walk: &mut Walk, tag: Node) {
    let Some(name) = tag.as_str() else { return field_wrong_type::report(walk, tag, &Type::Str) };
    if is_ellipsis(tag) || openai_format::explains_tool_type(walk, tag) {
        return;
    }
    let stem = near_miss(stem_of(name), &mut TOOL_VERSIONS.iter().map(|version| stem_of(version.tag)));
    let versions = versions_where(&|version| Some(stem_of(version.tag)) == stem);
    let is_newer = stem == Some(stem_of(name)) && versions.iter().all(|version| date_of(version) < date_of(name));
    if versions.is_empty() || is_newer {
        return tool_type_unknown::report(walk, tag);
    }
    walk.report(&RULE, tag, format_args!("`{tag}` is no tool type")).help(format!("Use {}.", one_of(&versions)));
}

/// Reports a tool with neither `type` nor `input_schema` that has a built-in tool's name, and says whether it did.
#[cold]
pub(super) fn report_untyped(walk: &mut Walk, tool: Node) -> bool {
    let name = tool.str("name");
    let versions = versions_where(&|version| name.is_some() && version.name == name);
    let is_built_in = !versions.is_empty() && tool.member("description").is_none();
    if is_built_in {
        let message = format_args!("this tool has no `type`, so it counts as a custom tool without a schema");
        walk.report(&RULE, tool, message).help(format!("Set `type` to {}.", one_of(&versions)));
    }
    is_built_in
}

fn versions_where(is_wanted: &dyn Fn(&catalog::ToolVersion) -> bool) -> Vec<&'static str> {
    TOOL_VERSIONS.iter().filter(|version| is_wanted(version)).map(|version| version.tag).collect()
}

fn stem_of(tag: &str) -> &str {
    let undated = tag.trim_end_matches(|last: char| last.is_ascii_digit() || matches!(last, '_' | '-'));
    undated.strip_suffix("_latest").unwrap_or(undated)
}

examples! {
    fails: [
        declaring([json!({ "type": "web_search", "name": "web_search" })]),
        declaring([json!({ "type": "web_fetch_20250305", "name": "web_fetch" })]),
        declaring([json!({ "type": "websearch_20250305", "name": "web_search" })]),
        declaring([json!({ "name": "web_search", "max_uses": 3 })]),
    ],
    passes: [declaring([search_tool()]), declaring([json!({ "type": "web_search_20270401", "name": "web_search" })])],
}
