use crate::rules::prelude::*;

rule! {
    code: "strict-limit-exceeded",
    level: Error,
    summary: "A request's strict schemas are over a limit",
    why: "Together they may have 20 strict tools, 24 optional parameters and 16 parameters of union type. Unpublished \
          limits can refuse a request that is within these.",
    help: "Make only the tools that need it strict, and make parameters required and of one type.",
    sources: [StructuredOutputs],
    api_errors: [
        "Too many strict tools",
        "too many optional parameters",
        "too many parameters with union types",
        "Schema is too complex for compilation",
        "compiled grammar is too large",
    ],
    check: Elsewhere,
}

/// The parameters of all strict schemas. A definition counts once, however often it is used.
#[derive(Default)]
pub(super) struct Tally {
    optional: usize,
    unions: usize,
}

impl Tally {
    pub fn add(&mut self, schema: Node) {
        let Some(properties) = schema.get("properties") else { return };
        if !schema.is_partial() && !schema.get("required").is_some_and(Node::is_partial) {
            self.optional += properties.members().count().saturating_sub(schema.list("required").count());
        }
        let is_union = |schema: Node| schema.get("anyOf").is_some() || schema.list("type").nth(1).is_some();
        self.unions += properties.members().filter(|&(_, schema)| is_union(schema)).count();
    }
}

pub(super) fn check(conversation: &Conversation, tally: &Tally, out: &mut Reporter) {
    let strict = || conversation.tools.active().filter(|tool| tool.strict);
    let Some(node) = strict().last().map(|tool| tool.node).or(conversation.body.format()) else { return };
    for (count, most, what) in [
        (strict().count(), 20, "strict tools"),
        (tally.optional, 24, "optional parameters"),
        (tally.unions, 16, "union parameters"),
    ] {
        if count > most {
            report!(out, node, "the strict schemas have {count} {what}, and {most} are allowed");
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn with_parameters(count: usize, schema: serde_json::Value) -> serde_json::Value {
    let properties = (0..count).map(|number| (format!("stop_{number}"), schema.clone())).collect();
    crate::rules::examples::declaring([super::samples::strict(serde_json::Value::Object(properties))])
}

examples! {
    fails: [with_parameters(17, json!({ "type": ["string", "null"] })), with_parameters(25, json!({ "type": "string" }))],
    passes: [with_parameters(16, json!({ "type": ["string", "null"] })), with_parameters(24, json!({ "type": "string" }))],
}
