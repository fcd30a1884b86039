use crate::rules::prelude::*;

rule! {
    code: "mcp-entry-invalid",
    level: Error,
    summary: "A client cannot start or reach an MCP server from its entry",
    why: "An entry has a `command` to run, with `args` and `env`, or a `url` to call, with `headers`.",
    help: "Give the entry one of the two.",
    sources: [Klaudia],
    check: McpConfig(check),
}

fn check(config: &McpConfig, out: &mut Reporter) {
    let is_misshapen = |servers: &Node| !servers.is_object() && !servers.is_array();
    if let Some(servers) = config.root.get("mcpServers").filter(is_misshapen) {
        report!(out, servers, "`mcpServers` must be an object, keyed by server name");
    }
    for (name, entry) in config.servers().filter(|(_, entry)| !entry.is_partial()) {
        check_transport(name, entry, out);
        check_values(entry, out);
    }
}

fn check_transport(name: Node, entry: Node, out: &mut Reporter) {
    let has = |key| entry.get(key).is_some_and(|value| !value.is_blank());
    let lack = match entry.tag() {
        Some("stdio") if !has("command") => "`command`",
        Some("http" | "sse") if !has("url") => "`url`",
        // Other clients have transports, and keys for an address, of their own.
        None if !["command", "url", "serverUrl", "httpUrl", "disabled"].into_iter().any(has) => {
            "`command` and no `url`"
        }
        None if has("command") && has("url") => {
            report!(out, name, "`{name}` has both `command` and `url`, so one is ignored").level(Level::Warning);
            return;
        }
        _ => return,
    };
    report!(out, name, "`{name}` has no {lack}");
}

fn check_values(entry: Node, out: &mut Reporter) {
    let is_text = |value: Node| value.is_string() || value.is_partial();
    let is_address = |url: &str| url.contains("://") || url.starts_with('$') || url.is_empty();
    for (key, value) in entry.members().filter(|(_, value)| !value.is_null()) {
        let (fits, expected) = match key.text() {
            "command" => (is_text(value), "a string"),
            "url" => (value.as_str().is_some_and(is_address), "a URL with its scheme"),
            "args" => (value.is_array() && value.items().all(is_text), "an array of strings"),
            "env" | "headers" => {
                (value.is_object() && value.members().all(|(_, it)| is_text(it)), "an object of strings")
            }
            _ => continue,
        };
        if !fits && !value.is_partial() {
            report!(out, key, "`{key}` must be {expected}").help(format!("Write `{key}` as {expected}."));
        }
    }
}

examples! {
    fails: [
        json!({ "mcpServers": { "fares": { "args": ["fares-mcp"] } } }),
        json!({ "mcpServers": { "fares": { "command": "npx", "args": "fares-mcp" } } }),
    ],
    passes: [
        json!({ "mcpServers": { "fares": { "command": "npx", "args": ["fares-mcp"] } } }),
        json!({ "mcpServers": { "fares": { "url": "https://example.com/mcp" } } }),
    ],
}
