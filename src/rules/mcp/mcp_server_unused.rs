use crate::rules::prelude::*;

rule! {
    code: "mcp-server-unused",
    level: Error,
    summary: "No toolset refers to an MCP server",
    why: "From `mcp-client-2025-11-20` on, each server needs an `mcp_toolset` in `tools`. The older header had none, so \
          this is judged only where the headers are known.",
    help: "Add `{\"type\": \"mcp_toolset\", \"mcp_server_name\": …}` to `tools`, or remove the server.",
    sources: [McpConnector],
    api_errors: ["is defined but not referenced by any `mcp_toolset`"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let used = || conversation.tools.of(ToolFamily::Mcp).filter_map(|tool| tool.node.str("mcp_server_name"));
    // A toolset with a misspelt name is the cause, and has an issue of its own.
    if !conversation.tools.are_known
        || conversation.envelope.has_beta(catalog::betas::MCP_TOOLSETS) != Some(true)
        || used().any(|name| !conversation.may_have_mcp_server(name))
    {
        return;
    }
    for server in conversation.mcp_servers() {
        if let Some(name) = server.str("name").filter(|&name| !used().any(|used| used == name)) {
            report!(out, server, "no `mcp_toolset` in `tools` refers to the server `{name}`");
        }
    }
}

examples! {
    fails: [request(json!({ "betas": ["mcp-client-2025-11-20"], "mcp_servers": [mcp_server("fares")] }))],
    passes: [
        request(json!({ "betas": ["mcp-client-2025-11-20"], "mcp_servers": [mcp_server("fares")], "tools": [mcp_toolset("fares")] })),
        request(json!({ "mcp_servers": [mcp_server("fares")] })),
    ],
}
