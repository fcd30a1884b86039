use super::field_value_invalid::apis_word_for;
use super::walk::Walk;
use crate::catalog::shapes::{Shape, Type, Union, block_shape};
use crate::fix::quote;
use crate::rules::prelude::*;
use crate::suggest::near_miss;

rule! {
    code: "server-result-malformed",
    level: Error,
    summary: "A server result's content does not have the API's shape",
    why: "It was written by hand or rebuilt from a client's own format. The API takes back only the shapes that it emits.",
    help: "Store result blocks whole, and take test data from a real response.",
    sources: [Sdk, ServerTools],
    api_errors: ["tool_result.content*type: Input should be", "tool_result.content*Input should be a valid"],
    check: Elsewhere,
}

/// Reports a result's content, or a search hit, whose tag is missing or is not a newer one. Says whether it did.
pub(super) fn explains_tag(walk: &mut Walk, node: Node, tag: Option<Node>, union: &Union) -> bool {
    let is_outermost = walk.output.is_some_and(|output| output == node || node.parent() == Some(output));
    let is_failure = node.member("error_code").is_some();
    if !is_outermost || union.label == "block" || tag.is_some_and(|tag| !is_failure && !is_known_tag(tag, union)) {
        return false;
    }
    let likely = union.variants.iter().filter(|shape| shape.field("error_code").is_some() == is_failure);
    let mut real = likely.map(|shape| sketch(shape)).collect::<Vec<_>>().join(" or ");
    if real.is_empty() {
        real = "an array of hits, or one error object".to_owned();
    }
    let fault = tag.map_or("has no `type`".to_owned(), |tag| format!("has the type `{tag}`"));
    let message = format_args!("this result's content {fault}; the API's shape is {real}");
    let finding = walk.report(&RULE, tag.unwrap_or(node), message);
    if let Some(failure) = union.variants.iter().find(|shape| is_failure && shape.field("error_code").is_some()) {
        let fix = finding.fix(Safe, "Give the error the API's shape").set(node, "type", &quote(failure.tag));
        if let Some((code, right)) =
            node.get("error_code").and_then(|code| Some((code, apis_word_for(code.as_str()?)?)))
        {
            fix.replace_text(code, right);
        }
    }
    if node.str("error_code") == Some("rate_limited") {
        finding.help("Add the `type`. The API's code for a rate limit is `too_many_requests`.");
    }
    true
}

/// Reports a result whose content was flattened to a string or the like. Says whether it did.
pub(super) fn explains_type(walk: &mut Walk, node: Node, expected: &Type) -> bool {
    let holder = || node.parent().and_then(Node::tag).map(BlockKind::from_tag);
    let Type::ServerOutput(inner) = expected else { return false };
    if !holder().is_some_and(|kind| kind.is_server_result() && kind != BlockKind::McpToolResult) {
        return false;
    }
    let real = first_shape(inner).map(sketch).unwrap_or_default();
    let many = if matches!(inner, Type::Either(..)) { "an array of " } else { "" };
    walk.report(&RULE, node, format_args!("this result's content is not the API's, which is {many}{real}"));
    true
}

/// Whether the tag is a slip, or is taken from elsewhere in the API.
fn is_known_tag(tag: Node, union: &Union) -> bool {
    let name = tag.text();
    let results = BlockKind::ALL.iter().filter(|kind| kind.is_server_result());
    let contents = results.filter_map(|&kind| first_shape(block_shape(kind)?.field("content")?.ty));
    let mut tags = union.variants.iter().copied().chain(contents).map(|shape| shape.tag);
    BlockKind::from_tag(name) != BlockKind::Unknown || near_miss(name, &mut tags).is_some()
}

fn first_shape(ty: &Type) -> Option<&'static Shape> {
    match ty {
        Type::Tagged(union) => union.variants.first().copied(),
        Type::ServerOutput(inner) | Type::List(inner, _) | Type::Either(inner, _) => first_shape(inner),
        _ => None,
    }
}

/// `{type: "web_fetch_result", url, content}`.
fn sketch(shape: &Shape) -> String {
    let mut text = format!("`{{type: \"{}\"", shape.tag);
    shape.fields.iter().filter(|field| field.required).for_each(|field| text.extend([", ", field.name]));
    text + "}`"
}

examples! {
    fails: [
        server_result("srvtoolu_1", "web_search_tool_result", json!([{ "title": "Ferry times", "url": PAGE }, { "title": "Fares", "url": PAGE }])),
        server_result("srvtoolu_1", "web_search_tool_result", json!({ "error_code": "rate_limited" })),
        server_result("srvtoolu_1", "web_fetch_tool_result", json!({ "url": PAGE, "code": 200, "result": "First sailing 07:15" })),
        server_result("srvtoolu_1", "web_fetch_tool_result", json!({ "type": "web_fetch_tool_error", "error_code": "unavailable" })),
        server_result("srvtoolu_1", "bash_code_execution_tool_result", code_result("")["content"].clone()),
        server_result("srvtoolu_1", "web_search_tool_result", json!("[results left out]")),
    ],
    passes: [
        search_result("srvtoolu_1"),
        server_error("srvtoolu_1", "web_fetch_tool_result", "unavailable"),
        server_result("srvtoolu_1", "advisor_tool_result", json!({ "type": "advisor_plan", "steps": [] })),
    ],
}
