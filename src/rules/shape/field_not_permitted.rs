use super::naming::{grade_of_slip, is_body, is_ellipsis, object_name};
use super::walk::{Kin, Object, Walk};
use super::{field_unknown, openai_format};
use crate::catalog::shapes::{BLOCK, Field};
use crate::catalog::{TOOL_VERSIONS, ToolVersion};
use crate::rules::prelude::*;
use crate::suggest::{listed, near_miss};

rule! {
    code: "field-not-permitted",
    level: Error,
    summary: "An object has a field that its type does not define",
    why: "The API refuses extra fields, even null ones. They are misspelt, belong to another block or tool version, or \
          leak from an SDK's own objects.",
    help: "Remove the field.",
    sources: [Sdk, Reports],
    api_errors: ["Extra inputs are not permitted", "extraneous key * is not permitted"],
    check: Elsewhere,
}

/// Keys that are known to leak into requests, by where they come from.
#[rustfmt::skip]
const LEAKS: &[(&str, &[&str])] = &[
    ("which an SDK adds to its own objects", &[
        "parsed_output", "parsed", "provider_specific_fields", "providerOptions", "providerMetadata", "extra_body",
        "extra_headers", "extra_query", "additional_kwargs", "thought_signature", "thoughtSignature", "__json_buf",
    ]),
    ("which is left over from a stream", &["index", "partial_json", "partialJson"]),
    ("which only responses have", &["stop_reason", "stop_sequence", "stop_details", "usage", "expires_at", "file_id"]),
    ("which is part of an MCP server's own format", &["annotations", "_meta", "outputSchema", "mimeType"]),
];

/// Settings that are often put at the top of a request, with the field that holds them.
#[rustfmt::skip]
const NESTED: &[(&str, &str)] = &[
    ("effort", "output_config"), ("format", "output_config"), ("budget_tokens", "thinking"), ("user_id", "metadata"),
    ("disable_parallel_tool_use", "tool_choice"), ("container_id", "container"), ("skills", "container"),
    ("max_uses", "tools"), ("allowed_domains", "tools"), ("blocked_domains", "tools"),
];

/// Judges a key that the object's shape lacks. Returns a bit for each field whose absence that explains.
#[cold]
pub(super) fn judge(walk: &mut Walk, object: Object, key: Node, value: Node) -> u64 {
    if is_ellipsis(key) {
        return u64::MAX;
    }
    if walk.in_reply {
        return 0;
    }
    let name = key.text();
    if walk.output.is_some() {
        field_unknown::report(walk, object, key);
        return 0;
    }
    if let Some(explained) = openai_format::explains_key(walk, object, key, value) {
        return explained;
    }
    let owner = object_name(object);
    let origin = origin_of(object, name);
    let meant = near_miss(name, &mut object.fields.iter().map(|field| field.name));
    match (origin, meant) {
        (Some(origin), None) => {
            // A setting in the wrong place may be a limit, which dropping it would lift.
            let is_droppable = value.is_null() || walk.is_in_history(key);
            let finding = walk.report(&RULE, key, format_args!("{owner} has `{key}`, {origin}"));
            let says_nothing = value.is_null() || !origin.starts_with("which belongs") && !name.starts_with("partial");
            if is_droppable {
                finding.fix(if says_nothing { Safe } else { Unsafe }, "Remove the field").remove(value);
            }
        }
        (_, Some(meant)) => {
            let message = format_args!("{owner} has `{key}`; did you mean `{meant}`?");
            let finding = walk.report(&RULE, key, message).help(format!("Rename it to `{meant}`."));
            if object.node.member(meant).is_none() {
                finding.fix(grade_of_slip(name, meant), "Rename the field").replace_text(key, meant);
            }
            return bit_of(object, meant);
        }
        (None, None) if walk.conversation.is_plan() => {
            walk.report(&RULE, key, format_args!("{owner} has `{key}`, which no source defines"));
        }
        (None, None) => field_unknown::report(walk, object, key),
    }
    0
}

pub(super) fn bit_of(object: Object, name: &str) -> u64 {
    object.fields.iter().position(|field| field.name == name).map_or(0, |position| 1 << position)
}

/// A toolset's members are a closed set.
#[cold]
pub(super) fn report_member(walk: &mut Walk, key: Node, members: &[&str]) {
    let finding = walk.report(&RULE, key, format_args!("this toolset has no member `{key}`"));
    if let Some(meant) = near_miss(key.text(), &mut members.iter().copied()) {
        finding.help(format!("Rename it to `{meant}`."));
    }
}

/// Where the key does belong, as a clause.
fn origin_of(object: Object, name: &str) -> Option<String> {
    let has = |fields: &[Field]| fields.iter().any(|field| field.name == name);
    let owners: Vec<&str> = match object.kin {
        Kin::Union(union) if union.key == "role" && matches!(name, "id" | "type" | "model") => {
            return Some("which only responses have".to_owned());
        }
        Kin::Union(union) if union.key == "role" && name == "cache_control" => {
            return Some("which belongs on one of its blocks".to_owned());
        }
        Kin::Union(union) if union.label == "citation" && name == "cache_control" => vec!["text"],
        Kin::Union(union) => {
            let kin = if union.label == "block" { &BLOCK } else { union };
            kin.variants.iter().filter(|shape| has(shape.fields)).map(|shape| shape.tag).collect()
        }
        Kin::Tools => {
            let family = object.node.tag().and_then(catalog::tool_version).map(|version| version.family);
            let owners = TOOL_VERSIONS.iter().filter(|version| has(version.fields));
            let is_relative = |version: &&ToolVersion| Some(version.family) == family;
            let has_relative = owners.clone().any(|version| is_relative(&version));
            owners.filter(|version| !has_relative || is_relative(version)).map(|version| version.tag).collect()
        }
        Kin::None if is_body(object) => NESTED.iter().filter(|(key, _)| *key == name).map(|(_, home)| *home).collect(),
        Kin::None => Vec::new(),
    };
    match owners.len() {
        0 => LEAKS.iter().find(|(_, keys)| keys.contains(&name)).map(|(origin, _)| (*origin).to_owned()),
        1..=4 => Some(format!("which belongs to {}", listed(&mut owners.into_iter(), "and"))),
        _ => Some("which belongs to other types".to_owned()),
    }
}

examples! {
    fails: [
        request(json!({ "messages": [ask(), assistant([json!({ "type": "text", "text": "At 07:15.", "parsed_output": null })]), ask()] })),
        declaring([with(fetch_tool(), json!({ "use_cache": false }))]),
        declaring([with(search_tool(), json!({ "allowedDomains": ["example.com"] }))]),
        declaring([json!({ "name": "get_fare", "inputSchema": { "type": "object" } })]),
        request(json!({ "effort": "high" })),
        declaring([with(tool("computer_toolset_20260801"), json!({ "configs": { "screen_shot": {} } }))]),
    ],
    passes: [
        declaring([with(tool("web_fetch_20260309"), json!({ "use_cache": false }))]),
        response([with(text("At 07:15."), json!({ "parsed_output": {} }))], "end_turn"),
    ],
}
