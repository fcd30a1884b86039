use super::tool_schemas;
use crate::conversation::schema::Resolver;
use crate::rules::prelude::*;
use crate::syntax::Kind;

rule! {
    code: "input-example-invalid",
    level: Error,
    summary: "An item of `input_examples` does not fit the tool's schema",
    why: "The API validates each example. They fall behind when the schema changes.",
    help: "Bring the example in line with `input_schema`.",
    sources: [DefineTools],
    api_errors: ["input_examples*is invalid"],
    check: Conversation(check),
}

/// Unions and references can make validation exponential. Past these bounds an example is taken to fit.
const STEPS_PER_BYTE: usize = 4;
const DEEPEST: u32 = 64;

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (tool, schema) in tool_schemas(conversation) {
        let Some(examples) = tool.node.get("input_examples") else { continue };
        let mut validator =
            Validator { resolver: Resolver::new(schema), steps: tool.node.raw().len() * STEPS_PER_BYTE };
        for example in examples.items().filter(|example| example.is_object()) {
            if let Err(Misfit { value, keyword }) = validator.validate(example, schema, 0) {
                let (name, rule) = (tool.label(), keyword.key().unwrap_or(keyword));
                report!(out, value, "this example for `{name}` breaks the schema's `{rule}`")
                    .related(keyword, "set here");
            }
        }
    }
}

struct Misfit<'a> {
    value: Node<'a>,
    keyword: Node<'a>,
}

/// Knows the common keywords and passes all others, so a misfit is certain.
struct Validator<'a> {
    resolver: Resolver<'a>,
    steps: usize,
}

impl<'a> Validator<'a> {
    fn validate(&mut self, value: Node<'a>, schema: Node<'a>, depth: u32) -> Result<(), Misfit<'a>> {
        for (name, keyword) in schema.members() {
            if depth > DEEPEST || value.is_partial() || keyword.is_partial() || !self.spend(1) {
                break;
            }
            let fits = match name.text() {
                "type" => keyword.items().chain([keyword]).any(|kind| has_type(value, kind)),
                "enum" => {
                    !self.spend(keyword.raw().len() / 8)
                        || keyword.items().any(|it| it.is_partial() || it.digest() == value.digest())
                }
                "const" => keyword.digest() == value.digest(),
                "minimum" => value.as_thousandths().is_none_or(|number| Some(number) >= keyword.as_thousandths()),
                "maximum" => keyword.as_thousandths().is_none_or(|most| value.as_thousandths() <= Some(most)),
                "required" if value.is_object() => keyword
                    .items()
                    .filter_map(Node::as_str)
                    .all(|name| !self.spend(1) || self.resolver.member(value, name).is_some()),
                "additionalProperties"
                    if keyword.kind() == Kind::False && schema.get("patternProperties").is_none() =>
                {
                    let properties = schema.get("properties").unwrap_or(keyword);
                    value.members().all(|(key, _)| !self.spend(1) || self.property(properties, key).is_some())
                }
                "anyOf" | "oneOf" => keyword.items().any(|choice| self.validate(value, choice, depth + 1).is_ok()),
                other => self.descend(other, keyword, value, schema, depth + 1).map(|()| true)?,
            };
            if !fits {
                return Err(Misfit { value, keyword });
            }
        }
        Ok(())
    }

    /// The keywords that apply other schemas, whose misfits are reported where they are.
    fn descend(
        &mut self,
        name: &str,
        keyword: Node<'a>,
        value: Node<'a>,
        schema: Node<'a>,
        depth: u32,
    ) -> Result<(), Misfit<'a>> {
        let mut pairs = Vec::new();
        match name {
            "properties" => {
                pairs.extend(value.members().filter_map(|(key, item)| Some((item, self.property(keyword, key)?))))
            }
            "items" if schema.get("prefixItems").is_none() => pairs.extend(value.items().map(|item| (item, keyword))),
            "allOf" => pairs.extend(keyword.items().map(|part| (value, part))),
            "$ref" => pairs.extend(self.resolver.resolve(keyword).map(|target| (value, target))),
            _ => {}
        }
        self.spend(pairs.len());
        pairs.into_iter().try_for_each(|(value, schema)| self.validate(value, schema, depth))
    }

    fn property(&mut self, properties: Node<'a>, key: Node) -> Option<Node<'a>> {
        self.resolver.member(properties, key.as_str()?)
    }

    /// Whether any steps are left after these.
    fn spend(&mut self, steps: usize) -> bool {
        self.steps = self.steps.saturating_sub(steps);
        self.steps > 0
    }
}

/// A type name that is itself invalid has a rule of its own, and fits anything here.
fn has_type(value: Node, name: Node) -> bool {
    match name.as_str() {
        Some("string") => value.is_string(),
        Some("object") => value.is_object(),
        Some("array") => value.is_array(),
        Some("null") => value.is_null(),
        Some("boolean") => value.as_bool().is_some(),
        Some("integer") => value.as_integer().is_some(),
        Some("number") => value.kind() == Kind::Number,
        _ => !name.is_array(),
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn with_example(example: serde_json::Value) -> serde_json::Value {
    use crate::rules::examples::*;
    let schema = json!({
        "type": "object",
        "properties": { "route": { "type": "integer" }, "seats": { "type": "array", "items": { "$ref": "#/$defs/seat" } } },
        "required": ["route"],
        "$defs": { "seat": { "enum": ["deck", "cabin"] } },
    });
    declaring([with(client_tool(), json!({ "input_schema": schema, "input_examples": [example] }))])
}

examples! {
    fails: [
        with_example(json!({ "route": "7" })),
        with_example(json!({ "seats": [] })),
        with_example(json!({ "route": 7, "seats": ["bridge"] })),
    ],
    passes: [with_example(json!({ "route": 7, "seats": ["deck"], "note": null }))],
}
