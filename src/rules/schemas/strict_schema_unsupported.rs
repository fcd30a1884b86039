use super::strict_limit_exceeded::{self, Tally};
use super::{input_schema_not_object, tool_schemas};
use crate::conversation::schema;
use crate::rules::prelude::*;
use crate::syntax::Kind;

rule! {
    code: "strict-schema-unsupported",
    level: Error,
    summary: "A strict tool or output format uses JSON Schema that cannot be enforced",
    why: "These schemas are compiled to a grammar. It has no recursion, no bounds on numbers or lengths and few formats, \
          and every object must be closed.",
    help: "State the constraint in `description` and check it in your code, or drop `strict`.",
    sources: [StructuredOutputs, StrictTools, Reports],
    api_errors: [
        "For * type, propert* not supported",
        "'additionalProperties' must be explicitly set to false",
        "'minItems' values other than 0 or 1 are not supported",
        "Schema type * is not supported",
        "Circular reference detected in schema definitions",
        "Unsupported regex feature in pattern field",
    ],
    check: Conversation(check),
}

const FORMATS: &[&str] = &["date-time", "time", "date", "duration", "email", "hostname", "uri", "ipv4", "ipv6", "uuid"];

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = tool_schemas(conversation).filter(|(tool, _)| tool.strict && !tool.withdrawn).map(|(_, schema)| schema);
    let roots = tools.filter(|&root| input_schema_not_object::culprit(root).is_none());
    let mut tally = Tally::default();
    for root in roots.chain(conversation.body.format().and_then(|format| format.get("schema"))) {
        let cycle = schema::walk(root, &mut |schema, is_dangling| {
            tally.add(schema);
            check_schema(conversation, schema, is_dangling, out);
        });
        if let Some(reference) = cycle {
            report!(out, reference, "a strict schema cannot be recursive, but `{reference}` leads back to itself");
        }
    }
    strict_limit_exceeded::check(conversation, &tally, &mut out.under(&strict_limit_exceeded::RULE));
}

fn check_schema(conversation: &Conversation, schema: Node, is_dangling: bool, out: &mut Reporter) {
    let is_object =
        schema.get("type").is_some_and(|kind| kind.is("object") || kind.items().any(|kind| kind.is("object")));
    if is_object && schema.get("additionalProperties").is_none() {
        report!(out, schema, "this object in a strict schema is not closed").help("Add `additionalProperties: false`.");
    }
    for (key, value) in schema.members().filter(|(_, value)| !value.is_null()) {
        let keyword = key.text();
        if let Some(what) = refused_use(keyword, value) {
            report!(out, value, "a strict schema cannot have `{keyword}`{what}");
        } else if keyword == "properties" {
            for (name, open) in value.members().filter(|(_, schema)| schema.is_true()) {
                report!(out, open, "in a strict schema, the property `{name}` needs a type")
                    .source(catalog::Source::Corpus);
            }
        } else if keyword == "$ref" && is_dangling {
            report!(out, value, "`{value}` names nothing in this schema")
                .level(Level::Warning)
                .help("Add the definition.");
        } else if !is_supported(keyword) {
            report_unlisted(conversation, key, out);
        }
    }
}

/// What it is about this keyword's value that is refused, to follow its name; empty if any value is.
fn refused_use(keyword: &str, value: Node) -> Option<&'static str> {
    let (is_refused, what) = match keyword {
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" | "multipleOf" | "minLength" | "maxLength"
        | "maxItems" => (true, ""),
        "oneOf" => (true, "; use `anyOf`"),
        "minItems" => (value.as_integer() > Some(1), " above 1"),
        "additionalProperties" => (value.kind() != Kind::False, " other than `false`"),
        "enum" => (value.items().any(|item| item.is_object() || item.is_array()), " with objects or arrays"),
        "format" => (!FORMATS.iter().any(|format| value.is(format)), " with this value"),
        "allOf" => (value.items().any(|part| part.get("$ref").is_some()), " with `$ref`"),
        "$ref" => (value.as_str().is_some_and(|target| !target.starts_with('#')), " to another document"),
        "pattern" => (value.as_str().is_some_and(needs_backtracking), " with a backreference, lookaround or `\\b`"),
        _ => return None,
    };
    is_refused.then_some(what)
}

#[rustfmt::skip]
fn is_supported(keyword: &str) -> bool {
    matches!(
        keyword,
        "type" | "description" | "title" | "required" | "items" | "additionalProperties" | "enum" | "const" | "anyOf"
            | "allOf" | "default" | "format" | "pattern" | "minItems" | "$ref" | "$defs" | "definitions" | "$schema"
            | "$id" | "$comment" | "examples" | "deprecated" | "readOnly" | "writeOnly"
    )
}

/// The 5.6 models refuse most keywords that are not JSON Schema, and `nullable` is the one that is named.
fn report_unlisted(conversation: &Conversation, key: Node, out: &mut Reporter) {
    let model = conversation.envelope.model.filter(|model| model.generation >= 56);
    match model {
        Some(model) if key.is("nullable") => {
            let finding = report!(out, key, "`{}` refuses `nullable` in a strict schema", model.id);
            finding.source(catalog::Source::Opus56).help("Add `\"null\"` to `type` instead.");
        }
        _ => {
            _ = report!(out, key, "no source says whether a strict schema may have `{key}`")
                .level(Level::Gap)
                .about(key.raw())
        }
    }
}

fn needs_backtracking(pattern: &str) -> bool {
    let (mut rest, mut in_class) = (pattern.as_bytes(), false);
    loop {
        rest = match rest {
            [] => return false,
            [b'\\', b'1'..=b'9' | b'b' | b'B' | b'k', ..] if !in_class => return true,
            [b'(', b'?', b'=' | b'!', ..] | [b'(', b'?', b'<', b'=' | b'!', ..] if !in_class => return true,
            [b'\\', _, rest @ ..] => rest,
            [byte, rest @ ..] => {
                in_class = *byte == b'[' || in_class && *byte != b']';
                rest
            }
        };
    }
}

examples! {
    fails: [
        declaring([super::samples::strict(json!({ "seats": { "type": "integer", "minimum": 1 } }))]),
        declaring([super::samples::strict(json!({ "route": { "type": "object" } }))]),
        declaring([super::samples::strict(json!({ "next": { "$ref": "#" } }))]),
        declaring([super::samples::strict(json!({ "note": true }))]),
        declaring([super::samples::strict(json!({ "code": { "type": "string", "pattern": "^(?!0)\\d+$" } }))]),
        request(json!({ "output_config": { "format": { "type": "json_schema", "schema": { "type": "string", "format": "phone" } } } })),
    ],
    passes: [
        r##"{"name": "get_fare", "strict": true, "input_schema": {"type": "object", "additionalProperties": false,
 "properties": {"route": {"$ref": "#/$defs/route"}}, "$defs": {...}}}"##,
        declaring([super::samples::taking(json!({ "seats": { "type": "integer", "minimum": 1 }, "next": { "$ref": "#" } }))]),
        declaring([super::samples::strict(json!({
            "minimum": { "type": "string", "pattern": "^[(?=]\\\\b$" },
            "maximum": { "$ref": "#/properties/minimum" },
        }))]),
    ],
}
