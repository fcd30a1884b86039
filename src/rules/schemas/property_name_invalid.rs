use super::{level_of_late_check, tool_schemas};
use crate::rules::prelude::*;

rule! {
    code: "property-name-invalid",
    level: Error,
    summary: "A tool's parameter has a name that the API refuses",
    why: "Names at the top of a schema have 1 to 64 letters, digits, `_`, `.` and `-`. Tools generated from web APIs \
          bring names such as `$filter` and `ids[]`.",
    help: "Rename the parameter, and map it back when the call arrives.",
    sources: [Reports],
    api_errors: ["Property keys should match pattern"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (tool, schema) in tool_schemas(conversation) {
        for (key, _) in schema.get("properties").into_iter().flat_map(Node::members) {
            let name = key.text();
            let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'.' | b'-');
            if !(1..=64).contains(&name.len()) || !name.bytes().all(is_allowed) {
                // Reports differ on letters outside ASCII.
                let level = if name.is_ascii() { level_of_late_check(conversation) } else { Level::Warning };
                let tool = tool.label();
                report!(out, key, "the parameter `{key}` of `{tool}` does not match `^[a-zA-Z0-9_.-]{{1,64}}$`")
                    .level(level);
            }
        }
    }
}

examples! {
    fails: [declaring([super::samples::taking(json!({ "$filter": { "type": "string" } }))])],
    passes: [declaring([super::samples::taking(json!({ "route.id": { "type": "string" } }))])],
}
