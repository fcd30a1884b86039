use super::naming::{is_body, object_name};
use super::walk::{self, Kin, Object, Walk};
use crate::catalog::shapes::Union;
use crate::rules::prelude::*;
use crate::suggest::listed;

rule! {
    code: "field-missing",
    level: Error,
    summary: "A required field is missing",
    why: "The API refuses the request. In history, the field was usually lost by code that rebuilds blocks from the \
          fields it knows.",
    help: "Add the field.",
    sources: [Sdk, ApiRef],
    api_errors: ["Field required", "Unable to extract tag using discriminator"],
    check: Conversation(walk::check),
}

const KEEP_BLOCKS_WHOLE: &str =
    "Only the API can make this value. Store blocks whole, and send them back as they were returned.";

/// `seen` has a bit for each field that is there.
#[cold]
pub(super) fn report(walk: &mut Walk, object: Object, seen: u64) {
    let is_excused = |name| is_body(object) && body_may_lack(walk.conversation, name);
    let absent =
        object.fields.iter().enumerate().filter(|(position, field)| field.required && seen >> position & 1 == 0);
    let names: Vec<&str> = absent.map(|(_, field)| field.name).filter(|name| !is_excused(name)).collect();
    if names.is_empty() {
        return;
    }
    let (owner, missing) = (object_name(object), listed(&mut names.iter().copied(), "and"));
    let finding = walk.report(&RULE, object.node, format_args!("{owner} lacks {missing}"));
    if names.iter().any(|name| name.starts_with("encrypted_") || *name == "signature") {
        finding.help(KEEP_BLOCKS_WHOLE);
    }
    match object.node.tag() {
        Some("thinking" | "redacted_thinking") if matches!(object.kin, Kin::Union(union) if union.label == "block") => {
            finding.fix(Unsafe, "Remove the thinking block").remove(object.node);
        }
        _ if matches!(object.kin, Kin::Union(union) if union.label == "citation") => {
            finding.fix(Unsafe, "Remove the citation").remove(object.node);
        }
        _ if names == ["input"] => {
            _ = finding.fix(Unsafe, "Give the call an empty input").set(object.node, "input", "{}")
        }
        _ => {}
    }
}

pub(super) fn report_tag(walk: &mut Walk, node: Node, union: &Union) {
    let Union { label, key, variants } = union;
    let finding = walk.report(&RULE, node, format_args!("this {label} lacks `{key}`"));
    if variants.len() <= 6 {
        finding.help(format!("Set `{key}` to {}.", listed(&mut variants.iter().map(|shape| shape.tag), "or")));
    }
}

fn body_may_lack(conversation: &Conversation, name: &str) -> bool {
    let Conversation { body, envelope, .. } = conversation;
    let is_cloud = body.anthropic_version.is_some() || envelope.model_id.is_some();
    !conversation.is_whole_request()
        || match name {
            "model" => is_cloud,
            "max_tokens" => envelope.counts_tokens,
            _ => conversation.is_plan(),
        }
}

examples! {
    fails: [
        request(json!({ "max_tokens": null })),
        chat([search_tool()], [
            assistant([search_call("srvtoolu_1"), server_result("srvtoolu_1", "web_search_tool_result", json!([
                with(search_hit(), json!({ "encrypted_content": null })),
                with(search_hit(), json!({ "encrypted_content": null })),
            ]))]),
            user("And the last?"),
        ]),
        request(json!({ "messages": [user([json!({ "text": "Hello" })])] })),
        declaring([tool("advisor_20260301")]),
    ],
    passes: [
        request(json!({ "model": null, "anthropic_version": "bedrock-2023-05-31" })),
        json!({ "request": { "url": "https://api.anthropic.com/v1/messages/count_tokens", "body": request(json!({ "max_tokens": null })) } }),
        json!({ "messages": [ask()] }),
    ],
}
