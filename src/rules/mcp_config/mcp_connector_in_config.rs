use crate::rules::prelude::*;

rule! {
    code: "mcp-connector-in-config",
    level: Warning,
    summary: "An MCP client's configuration holds settings of the API's connector",
    why: "A client reads `command`, or `url` and `headers`, from an object keyed by name. It does not know the \
          connector's `type`, `authorization_token` or `tool_configuration`.",
    help: "Key the entries by name, use `\"type\": \"http\"`, and send the token in `headers`.",
    sources: [McpConnector, Klaudia],
    check: McpConfig(check),
}

fn check(config: &McpConfig, out: &mut Reporter) {
    if let Some(list) = config.root.get("mcpServers").filter(|servers| servers.is_array()) {
        report!(out, list, "`mcpServers` is an array, like the connector's `mcp_servers`").level(Level::Error);
    }
    for (name, entry) in config.servers() {
        let is_foreign = |&(key, value): &(Node, Node)| {
            key.is("authorization_token") || key.is("tool_configuration") || key.is("type") && value.is("url")
        };
        if let Some((key, _)) = entry.members().find(is_foreign) {
            report!(out, key, "this `{key}` of `{name}` belongs to the API's connector");
        }
    }
}

examples! {
    fails: [
        json!({ "mcpServers": { "fares": { "type": "url", "url": "https://example.com/mcp" } } }),
        json!({ "mcpServers": [{ "name": "fares", "url": "https://example.com/mcp" }] }),
    ],
    passes: [json!({ "mcpServers": { "fares": { "type": "http", "url": "https://example.com/mcp" } } })],
}
