use super::naming::{grade_of_slip, is_ellipsis};
use super::walk::Walk;
use super::{block_type_unknown, server_result_generic};
use crate::catalog::shapes::Union;
use crate::rules::prelude::*;
use crate::suggest::{listed, near_miss};

rule! {
    code: "block-type-invalid",
    level: Error,
    summary: "A block's type is misspelt, or cannot stand in this place",
    why: "Each list of blocks takes a fixed set of types, and the API refuses any other.",
    help: "Use a type that this list takes.",
    sources: [Sdk, ApiRef],
    api_errors: ["content*Input tag * does not match any of the expected tags"],
    check: Elsewhere,
}

#[cold]
pub(super) fn judge(walk: &mut Walk, tag: Node, union: &Union) {
    let name = tag.text();
    let tags = || union.variants.iter().map(|shape| shape.tag);
    let kind = BlockKind::from_tag(name);
    let is_in_message = union.variants.len() > 6;
    let (problem, help) = match name {
        _ if is_ellipsis(tag) => return,
        "server_tool_result" => return server_result_generic::report(walk, tag),
        _ if name.starts_with("incomplete_") => {
            ("is an unfinished block", "Never send `incomplete_content` back.".into())
        }
        _ if name.ends_with("_delta") => ("is a piece of a stream", "Join the deltas into their block.".into()),
        _ if is_in_message && is_inner_result(name) => {
            ("cannot stand directly in a message", "Send back the whole result block that held it.".into())
        }
        _ if kind == BlockKind::ConnectorText => return block_type_unknown::report(walk, tag),
        _ if kind == BlockKind::Unknown => match near_miss(name, &mut tags()) {
            Some(meant) => ("is no block type", format!("Did you mean `{meant}`?")),
            None => return block_type_unknown::report(walk, tag),
        },
        _ if walk.output.is_some() => return block_type_unknown::report(walk, tag),
        _ if is_in_message => {
            ("cannot stand directly in a message", "Put it in the `content` of a `tool_result`.".into())
        }
        _ => ("cannot stand in this list", format!("It takes {}.", listed(&mut tags(), "and"))),
    };
    let finding = walk.report(&RULE, tag, format_args!("`{tag}` {problem}")).help(help);
    if let Some(block) = tag.parent().filter(|_| name.starts_with("incomplete_") || name.ends_with("_delta")) {
        finding.fix(Unsafe, "Remove the unfinished block").remove(block);
    } else if let Some(meant) =
        near_miss(name, &mut tags()).filter(|_| kind == BlockKind::Unknown && !is_inner_result(name))
    {
        finding.fix(grade_of_slip(name, meant), "Use the type that was likely meant").replace_text(tag, meant);
    }
}

fn is_inner_result(name: &str) -> bool {
    name.ends_with("_tool_result_error")
        || name.ends_with("code_execution_result")
        || matches!(name, "web_search_result" | "web_fetch_result" | "advisor_result")
}

examples! {
    fails: [
        request(json!({ "messages": [user([json!({ "type": "Text", "text": "Hello" })])] })),
        request(json!({ "system": [{ "type": "image", "source": { "type": "url", "url": PAGE } }] })),
        request(json!({ "messages": [ask(), assistant([search_hit()]), ask()] })),
        request(json!({ "messages": [ask(), assistant([json!({ "type": "incomplete_text", "text": "At" })]), ask()] })),
    ],
    passes: [request(json!({ "system": [text("Be brief.")] }))],
}
