use crate::rules::prelude::*;

rule! {
    code: "mcp-client-in-request",
    level: Error,
    summary: "A request holds an MCP client's configuration",
    why: "`.mcp.json` is for a client that connects by itself and offers the tools as `mcp__server__tool`. The \
          API's connector takes only an array of public URLs, and runs no command.",
    help: "List `{\"type\": \"url\", \"name\", \"url\"}` entries in `mcp_servers`, or connect yourself and declare \
           client tools.",
    sources: [McpConnector, Klaudia],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if out.found().is_empty() {
        return;
    }
    let body = &conversation.body;
    if let Some(servers) = body.node.and_then(|body| body.member("mcpServers")).filter(|servers| servers.is_object()) {
        report_instead(servers, "`mcpServers` is an MCP client's setting, not the API's", out);
    }
    let Some(servers) = body.mcp_servers else { return };
    if servers.members().any(|(_, entry)| entry.is_object()) {
        report_instead(servers, "`mcp_servers` is keyed by name, as in an MCP client's configuration", out);
    }
    let is_for_client =
        |entry: &Node| entry.get("command").is_some() || matches!(entry.tag(), Some("stdio" | "http" | "sse"));
    for entry in servers.items().filter(is_for_client) {
        report_instead(entry, "this entry is written for an MCP client, not for the API's connector", out);
    }
}

/// The shape rules see only the symptoms, field by field.
fn report_instead(value: Node, message: &str, out: &mut Reporter) {
    let node = value.key().unwrap_or(value);
    let within = node.place().bytes.start..value.place().bytes.end;
    for symptom in out.found().iter_mut().filter(|finding| finding.rule.code.starts_with("field-")) {
        symptom.is_void |= within.contains(&symptom.place.bytes.start);
    }
    report!(out, node, "{message}");
}

examples! {
    fails: [
        request(json!({ "mcpServers": { "fares": { "command": "npx" } } })),
        request(json!({ "mcp_servers": [{ "name": "fares", "command": "npx", "args": ["fares-mcp"] }] })),
    ],
    passes: [declaring([with(client_tool(), json!({ "name": "mcp__fares__get_fare" }))])],
}
