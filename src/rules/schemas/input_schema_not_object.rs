use super::tool_schemas;
use crate::rules::prelude::*;

rule! {
    code: "input-schema-not-object",
    level: Error,
    summary: "A tool's `input_schema` is not a plain object schema",
    why: "Its root needs `type: \"object\"`, and cannot have `oneOf`, `anyOf` or `allOf`. Generators write such roots for \
          unions, references and tools without parameters.",
    help: "Give the root `type: \"object\"`, and move a union or a reference into a property.",
    sources: [DefineTools, Reports],
    api_errors: [
        "input_schema does not support oneOf, allOf, or anyOf at the top level",
        "input_schema.type: Field required",
        "input_schema.type: Input should be 'object'",
    ],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (tool, schema) in tool_schemas(conversation) {
        let Some(culprit) = culprit(schema) else { continue };
        let name = tool.label();
        match culprit.key().filter(|_| culprit != schema) {
            None => report!(out, schema, "the schema of `{name}` lacks `type: \"object\"`"),
            Some(key) if key.is("type") => {
                report!(out, culprit, "the schema of `{name}` has the type `{culprit}`, not `object`")
            }
            Some(key) => report!(out, culprit, "the schema of `{name}` has `{key}` at its root"),
        };
    }
}

/// The value that makes this no object schema, or the schema itself if it has no type.
pub(super) fn culprit(schema: Node) -> Option<Node> {
    let mut culprit = Some(schema);
    for (keyword, value) in schema.members() {
        match keyword.as_str() {
            Some("type") => culprit = Some(value).filter(|kind| !kind.is("object")),
            Some("oneOf" | "anyOf" | "allOf") if !value.is_null() => return Some(value),
            _ => {}
        }
    }
    culprit
}

examples! {
    fails: [
        declaring([with(client_tool(), json!({ "input_schema": {} }))]),
        declaring([with(client_tool(), json!({ "input_schema": { "type": "string" } }))]),
        declaring([with(client_tool(), json!({ "input_schema": { "type": "object", "oneOf": [{ "required": ["route"] }] } }))]),
    ],
    passes: [declaring([super::samples::taking(json!({ "route": { "oneOf": [{ "type": "string" }, { "type": "integer" }] } }))])],
}
