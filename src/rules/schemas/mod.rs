//! The JSON Schemas of custom tools and of the output format.

mod input_example_invalid;
mod input_schema_not_object;
mod property_name_invalid;
mod schema_invalid;
mod strict_limit_exceeded;
mod strict_schema_unsupported;

use super::prelude::*;

family! {
    FAMILY = "schemas",
    applies: |conversation| !conversation.tools.all.is_empty() || conversation.body.format().is_some(),
    rules: [
        input_schema_not_object,
        schema_invalid,
        property_name_invalid,
        input_example_invalid,
        strict_schema_unsupported,
        strict_limit_exceeded,
    ],
}

/// Each custom tool whose `input_schema` is a JSON object, with that schema.
fn tool_schemas<'c, 'a>(conversation: &'c Conversation<'a>) -> impl Iterator<Item = (&'c Tool<'a>, Node<'a>)> {
    let custom = conversation.tools.of(ToolFamily::Custom);
    custom.filter_map(|tool| Some((tool, tool.input_schema.filter(|schema| schema.is_object())?)))
}

/// For checks that the API added late: it may not have run them for a model that has since been retired.
fn level_of_late_check(conversation: &Conversation) -> Level {
    if conversation.envelope.model.is_some_and(|model| model.is_retired()) { Level::Warning } else { Level::Error }
}

#[cfg(not(target_arch = "wasm32"))]
mod samples {
    use crate::rules::examples::*;

    /// A client tool that takes these properties, all optional.
    pub fn taking(properties: Value) -> Value {
        with(client_tool(), json!({ "input_schema": { "type": "object", "properties": properties } }))
    }

    pub fn strict(properties: Value) -> Value {
        let mut tool = with(taking(properties), json!({ "strict": true }));
        tool["input_schema"]["additionalProperties"] = false.into();
        tool
    }
}
