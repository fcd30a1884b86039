use super::naming::{grade_of_slip, is_ellipsis, value_name};
use super::walk::Walk;
use super::{
    block_type_invalid, field_missing, field_value_unknown, field_wrong_type, openai_format, server_result_malformed,
};
use crate::catalog::shapes::{Type, Union};
use crate::rules::prelude::*;
use crate::suggest::{near_miss, one_of};

rule! {
    code: "field-value-invalid",
    level: Error,
    summary: "A field has a value that is not among its choices",
    why: "The API refuses any value that its schema does not list for the field.",
    help: "Use one of the listed values.",
    sources: [Sdk, ApiRef],
    api_errors: ["type: Input should be", "media_type: Input should be", "ttl: Input should be", "effort: Input should be", "error_code: Input should be", "Unexpected role"],
    check: Elsewhere,
}

/// Values that other clients and pages use, with the API's own.
const MISTAKEN: &[(&str, &str)] = &[("rate_limited", "too_many_requests"), ("invalid_input", "invalid_tool_input")];

pub(super) fn apis_word_for(text: &str) -> Option<&'static str> {
    MISTAKEN.iter().find(|(wrong, _)| *wrong == text).map(|(_, right)| *right)
}

/// `is_open` says that the API writes this value itself, and may have added one.
#[cold]
pub(super) fn judge(walk: &mut Walk, node: Node, values: &[&str], is_open: bool) {
    let text = node.text();
    if is_ellipsis(node) {
        return;
    }
    let is_newer = values.iter().all(|value| date_of(value) < date_of(text)) && !date_of(text).is_empty();
    let meant = apis_word_for(text).or_else(|| near_miss(text, &mut values.iter().copied())).filter(|_| !is_newer);
    if meant.is_none() && (is_open || is_newer || walk.in_reply) {
        return field_value_unknown::report(walk, node);
    }
    let (name, choices) = (value_name(node), one_of(values));
    let finding = walk.report(&RULE, node, format_args!("{name} is `{node}`, but must be {choices}"));
    if let Some(meant) = meant {
        finding.help(format!("Did you mean `{meant}`?"));
        finding.fix(grade_of_slip(text, meant), "Use the value that was likely meant").replace_text(node, meant);
    }
}

/// An object whose tag is missing, or names none of the union's shapes.
#[cold]
pub(super) fn judge_tag(walk: &mut Walk, node: Node, tag: Option<Node>, union: &'static Union) {
    if openai_format::explains_tag(walk, tag, union) || server_result_malformed::explains_tag(walk, node, tag, union) {
        return;
    }
    match tag {
        None => field_missing::report_tag(walk, node, union),
        Some(tag) if !tag.is_string() => field_wrong_type::report(walk, tag, &Type::Str),
        Some(tag) if union.label == "block" => block_type_invalid::judge(walk, tag, union),
        Some(tag) => {
            let tags: Vec<&str> = union.variants.iter().map(|shape| shape.tag).collect();
            judge(walk, tag, &tags, walk.output.is_some() || union.label == "citation");
        }
    }
}

pub(super) fn check_error_code(walk: &mut Walk, node: Node) {
    if node.as_str().and_then(catalog::in_band_error).is_some() {
        return;
    }
    let kind = walk.output.and_then(Node::parent).and_then(Node::tag).map_or(BlockKind::Unknown, BlockKind::from_tag);
    let errors = catalog::IN_BAND_ERRORS.iter().filter(|error| error.results.contains(&kind));
    judge(walk, node, &errors.map(|error| error.code).collect::<Vec<_>>(), true);
}

/// The eight digits that end a versioned name; empty if it has none.
pub(super) fn date_of(name: &str) -> &str {
    let date = name.get(name.len().saturating_sub(8)..).unwrap_or_default();
    if date.len() == 8 && date.bytes().all(|byte| byte.is_ascii_digit()) { date } else { "" }
}

examples! {
    fails: [
        request(json!({ "cache_control": { "type": "ephemeral", "ttl": "10m" } })),
        request(json!({ "messages": [{ "role": "human", "content": "Hello" }] })),
        server_error("srvtoolu_1", "web_search_tool_result", "rate_limited"),
    ],
    passes: [
        request(json!({ "cache_control": { "type": "ephemeral", "ttl": "1h" } })),
        request(json!({ "context_management": { "edits": [{ "type": "compact_20270112" }] } })),
    ],
}
