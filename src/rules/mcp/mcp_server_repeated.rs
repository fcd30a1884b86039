use crate::conversation::MCP_SERVERS_READ;
use crate::rules::prelude::*;

rule! {
    code: "mcp-server-repeated",
    level: Error,
    summary: "Two MCP servers share a name, or two toolsets share a server",
    why: "Server names are unique, and each server has exactly one toolset.",
    help: "Rename one server, or merge the toolsets' `configs` into one.",
    sources: [McpConnector],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let toolsets = conversation.tools.of(ToolFamily::Mcp).filter(|tool| tool.added_by.is_none());
    let servers: Vec<_> = conversation.mcp_servers().filter_map(|server| server.get("name")).collect();
    let toolsets: Vec<_> =
        toolsets.filter_map(|tool| tool.node.get("mcp_server_name")).take(MCP_SERVERS_READ).collect();
    for (names, what) in [(servers, "server has the name"), (toolsets, "toolset is for the server")] {
        for (position, name) in names.iter().enumerate() {
            if let Some(first) =
                names[..position].iter().find(|first| first.as_str().is_some_and(|first| name.is(first)))
            {
                report!(out, *name, "an earlier {what} `{name}`").related(*first, "the earlier one");
            }
        }
    }
}

examples! {
    fails: [
        with(declaring([mcp_toolset("fares"), mcp_toolset("fares")]), json!({ "mcp_servers": [mcp_server("fares")] })),
        with(declaring([mcp_toolset("fares")]), json!({ "mcp_servers": [mcp_server("fares"), mcp_server("fares")] })),
    ],
    passes: [with(declaring([mcp_toolset("fares"), mcp_toolset("times")]), json!({ "mcp_servers": [mcp_server("fares"), mcp_server("times")] }))],
}
