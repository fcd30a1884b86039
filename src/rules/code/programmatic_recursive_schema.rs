use crate::conversation::schema::ref_cycle;
use crate::rules::prelude::*;

rule! {
    code: "programmatic-recursive-schema",
    level: Error,
    summary: "A tool that code may call has a recursive schema",
    why: "The API refuses a `$ref` cycle for a code caller. The same schema is fine for a direct tool that is not strict.",
    help: "Unroll the recursion to a fixed depth, or let only the model call this tool.",
    sources: [Programmatic],
    api_errors: ["Circular $ref detected"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    // A strict tool's recursion is refused whoever calls it, under a rule of its own.
    for tool in conversation.tools.all.iter().filter(|tool| tool.from_code && !tool.strict) {
        if let Some(reference) = tool.input_schema.and_then(ref_cycle) {
            report!(out, reference, "code may call `{}`, but `{reference}` makes its schema recursive", tool.label());
        }
    }
}

examples! {
    fails: [with(programmatic_tool(), json!({ "input_schema": { "type": "object", "properties": { "next": { "$ref": "#" } } } }))],
    passes: [with(client_tool(), json!({ "input_schema": { "type": "object", "properties": { "next": { "$ref": "#" } } } }))],
}
