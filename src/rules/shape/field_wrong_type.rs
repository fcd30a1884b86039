use super::naming::{is_ellipsis, value_name};
use super::walk::Walk;
use super::{openai_format, server_result_malformed};
use crate::catalog::shapes::Type;
use crate::fix::quote;
use crate::report::Grade;
use crate::rules::prelude::*;
use crate::suggest::one_of;
use crate::syntax::{Buffer, Kind, Tree};

rule! {
    code: "field-wrong-type",
    level: Error,
    summary: "A value is of the wrong JSON type",
    why: "The API converts nothing. Common causes are an input left as a JSON string, an empty object written as `[]`, \
          and null for a field that can only be left out.",
    help: "Send a value of that type.",
    sources: [Sdk, ApiRef],
    api_errors: ["Input should be a valid", "Input should be an object", "Input does not match the expected shape"],
    check: Elsewhere,
}

#[cold]
pub(super) fn report(walk: &mut Walk, node: Node, expected: &Type) {
    if node.kind() == Kind::Unknown || is_ellipsis(node) || walk.in_reply && node.is_null() {
        return;
    }
    if openai_format::explains_type(walk, node) || server_result_malformed::explains_type(walk, node, expected) {
        return;
    }
    let (name, found, wanted) = (value_name(node), kind_name(node), type_name(expected));
    let finding = walk.report(&RULE, node, format_args!("{name} is {found}, but must be {wanted}"));
    let wants_object = wanted == "an object";
    if let Some((grade, json)) = recast(node, &wanted) {
        finding.fix(grade, "Give the value the right type").replace(node, &json);
    }
    match node.kind() {
        Kind::Null => finding.help("Give it a value."),
        Kind::Array if wants_object && node.is_empty() => finding.help("Write an empty object as `{}`."),
        Kind::String if wants_object && node.raw().starts_with("\"{") => finding.help("Parse the JSON in this string."),
        Kind::Object if wanted.ends_with("array") => {
            finding.help("Put a block in an array, and other data in a string.")
        }
        _ => finding,
    };
}

#[cold]
pub(super) fn report_optional_null(walk: &mut Walk, node: Node, expected: &Type) {
    if !walk.in_reply {
        let (name, wanted) = (value_name(node), type_name(expected));
        let finding = walk.report(&RULE, node, format_args!("{name} is null, but must be {wanted}"));
        finding.help("Give it a value, or leave it out.").fix(Safe, "Leave the field out").remove(node);
    }
}

/// The same value as the type that is wanted, where there is one way to write it so.
fn recast(node: Node, wanted: &str) -> Option<(Grade, String)> {
    let is_input = || node.key().is_some_and(|key| key.is("input"));
    let is_content = || node.key().is_some_and(|key| key.is("content"));
    let inner = Buffer::inside(node);
    let parsed =
        inner.as_ref().map(Tree::parse).filter(|tree| tree.is_strict() && tree.rest() == tree.buffer().text().len());
    match (parsed.as_ref().map(Tree::root), node.kind()) {
        (Some(value), _)
            if wanted == kind_name(value) || wanted == "a whole number" && value.as_integer().is_some() =>
        {
            Some((Safe, value.raw().to_owned()))
        }
        _ if wanted == "an object" && (node.is_empty() || node.is_null()) && is_input() => {
            Some((Safe, "{}".to_owned()))
        }
        (_, Kind::Object)
            if is_content() && node.tag().map(BlockKind::from_tag).is_some_and(|it| it != BlockKind::Unknown) =>
        {
            Some((Safe, ["[", node.raw(), "]"].concat()))
        }
        (_, Kind::Object | Kind::Number | Kind::True | Kind::False)
            if is_content() && wanted.starts_with("a string") =>
        {
            Some((Safe, quote(node.raw())))
        }
        _ if wanted == "an object" && is_input() => Some((Unsafe, [r#"{"value":"#, node.raw(), "}"].concat())),
        _ => None,
    }
}

fn kind_name(node: Node) -> &'static str {
    match node.kind() {
        Kind::Null | Kind::Unknown => "null",
        Kind::False | Kind::True => "a boolean",
        Kind::Number if node.as_integer().is_none() => "a fraction",
        Kind::Number => "a number",
        Kind::String => "a string",
        Kind::Array => "an array",
        Kind::Object => "an object",
    }
}

fn type_name(ty: &Type) -> String {
    let name = match ty {
        Type::Bool => "a boolean",
        Type::Number => "a number",
        Type::Int(..) => "a whole number",
        Type::Str
        | Type::Sized(..)
        | Type::Text
        | Type::Base64
        | Type::Pattern(_)
        | Type::Emitted(_)
        | Type::ErrorCode => "a string",
        Type::Enum(values) => return one_of(values),
        Type::List(..) => "an array",
        Type::Either(first, second) => return format!("{} or {}", type_name(first), type_name(second)),
        Type::ServerOutput(inner) => return type_name(inner),
        _ => "an object",
    };
    name.to_owned()
}

examples! {
    fails: [
        chat([client_tool()], [
            assistant([with(client_call("toolu_1"), json!({ "input": "{\"route\": 7}" }))]),
            user([client_result("toolu_1")]),
        ]),
        request(json!({ "messages": [user(text("Hello"))] })),
        request(json!({ "max_tokens": 10.5 })),
        r#"{"model": "claude-sonnet-4-6", "max_tokens": 64, "system": null, "messages": [{"role": "user", "content": "Hi"}]}"#,
    ],
    passes: [
        declaring([json!({ "type": "web_search_20250305", "name": "web_search", "max_uses": null })]),
        request(json!({ "max_tokens": 1024.0 })),
        request(json!({ "tools": ["..."] })),
    ],
}
