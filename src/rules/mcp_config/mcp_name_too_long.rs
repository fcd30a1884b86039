use crate::plan::tool_name_prefix;
use crate::rules::prelude::*;

rule! {
    code: "mcp-name-too-long",
    level: Error,
    summary: "An MCP server's name leaves too little room for its tools' names",
    why: "The API takes tool names of up to 128 characters, `mcp__server__` included. Some clients still cut them \
          to 64.",
    help: "Shorten the server's name.",
    sources: [DefineTools, Klaudia],
    check: McpConfig(check),
}

const API_LIMIT: usize = 128;
const CLIENT_LIMIT: usize = 64;
/// Many a tool's own name is this long.
const USUAL_TOOL_NAME: usize = 16;

fn check(config: &McpConfig, out: &mut Reporter) {
    for (name, _) in config.servers() {
        let taken = tool_name_prefix(name.text()).len();
        let (level, limit, whose) = match taken + USUAL_TOOL_NAME {
            _ if taken >= API_LIMIT => (Level::Error, API_LIMIT, "the API takes"),
            needed if needed > API_LIMIT => (Level::Warning, API_LIMIT, "the API takes"),
            needed if needed > CLIENT_LIMIT => (Level::Info, CLIENT_LIMIT, "some clients keep"),
            _ => continue,
        };
        report!(out, name, "`mcp__…__` with this name has {taken} characters, of the {limit} that {whose}")
            .level(level);
    }
}

examples! {
    fails: [json!({ "mcpServers": { "fares-".repeat(21): { "command": "npx" } } })],
    passes: [json!({ "mcpServers": { "fares": { "command": "npx", "args": ["fares-mcp"] } } })],
}
