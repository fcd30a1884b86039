use super::{level_of_late_check, tool_schemas};
use crate::rules::prelude::*;
use crate::syntax::Kind;

rule! {
    code: "schema-invalid",
    level: Error,
    summary: "A tool's schema is not valid JSON Schema 2020-12",
    why: "One bad schema fails the whole request. The usual causes are a programming language's type names, \
          `required: true` on a property, and forms from older drafts.",
    help: "Correct the keyword's value.",
    sources: [DefineTools, Reports],
    api_errors: ["JSON schema is invalid"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (tool, schema) in tool_schemas(conversation) {
        let mut report = |value: Node, wanted: &str| {
            let (name, keyword) = (tool.label(), value.key().unwrap_or(value));
            // The root's own type has a rule of its own.
            let is_root_type = keyword.is("type") && value.parent() == Some(schema);
            if !is_root_type && !value.is("...") {
                report!(out, value, "in the schema of `{name}`, `{keyword}` must be {wanted}")
                    .level(level_of_late_check(conversation));
            }
        };
        validate(schema, &mut report);
    }
}

/// Recursion is bounded by the parser's limit on depth.
fn validate(schema: Node, report: &mut dyn FnMut(Node, &str)) {
    match schema.kind() {
        Kind::Object => {}
        Kind::True | Kind::False | Kind::Unknown => return,
        _ => return report(schema, "a schema, which is an object"),
    }
    for (keyword, value) in schema.members().filter(|(_, value)| !value.is_null()) {
        let (fits, wanted) = match keyword.text() {
            "type" => (
                is_type(value) || value.is_array() && value.items().all(is_type),
                "`string`, `number`, `integer`, `boolean`, `object`, `array` or `null`",
            ),
            "description" | "title" | "pattern" | "format" => (value.is_string(), "a string"),
            "properties" | "$defs" | "definitions" => {
                value.members().for_each(|(_, schema)| validate(schema, report));
                (value.is_object(), "an object")
            }
            "required" => (value.is_array() && value.items().all(is_text), "an array of names, on the parent object"),
            "items" if value.is_array() => (false, "one schema; a tuple takes `prefixItems`"),
            "items" | "additionalProperties" | "not" => {
                validate(value, report);
                continue;
            }
            "anyOf" | "oneOf" | "allOf" | "prefixItems" => {
                value.items().for_each(|schema| validate(schema, report));
                (value.is_array() && !value.is_empty(), "an array of one or more schemas")
            }
            "enum" | "examples" => (value.is_array(), "an array"),
            "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" | "minLength" | "maxLength"
            | "minItems" | "maxItems" => (value.kind() == Kind::Number, "a number"),
            _ => continue,
        };
        if !fits {
            report(value, wanted);
        }
    }
}

fn is_type(name: Node) -> bool {
    matches!(name.as_str(), Some("string" | "object" | "integer" | "number" | "boolean" | "array" | "null"))
        || name.is_partial()
}

fn is_text(name: Node) -> bool {
    name.is_string() || name.is_partial()
}

examples! {
    fails: [
        declaring([super::samples::taking(json!({ "route": { "type": "str" } }))]),
        declaring([super::samples::taking(json!({ "route": { "type": "string", "required": true } }))]),
        declaring([super::samples::taking(json!({ "route": "string" }))]),
        declaring([super::samples::taking(json!({ "fare": { "type": "number", "minimum": 0, "exclusiveMinimum": true } }))]),
        declaring([super::samples::taking(json!([]))]),
    ],
    passes: [declaring([super::samples::taking(json!({ "type": { "type": ["string", "null"] }, "required": true }))])],
}
