use crate::rules::prelude::*;

rule! {
    code: "mcp-server-undefined",
    level: Error,
    summary: "A toolset or tool listing names an MCP server that is not defined",
    why: "The name must be that of an entry of `mcp_servers`, which has to be sent with every request.",
    help: "Add the server to `mcp_servers`, or correct the name.",
    sources: [McpConnector, Sdk],
    api_errors: ["tool_reference_unresolved"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let listings =
        conversation.blocks_of(BlockKind::McpToolListing).filter(|block| !block.in_reply).map(|block| block.node);
    for node in conversation
        .tools
        .of(ToolFamily::Mcp)
        .map(|tool| tool.node)
        .chain(listings)
        .filter_map(|it| it.get("mcp_server_name"))
    {
        if let Some(name) = node.as_str().filter(|name| !conversation.may_have_mcp_server(name)) {
            let hint = crate::suggest::did_you_mean(
                name,
                &mut conversation.mcp_servers().filter_map(|server| server.str("name")),
            );
            report!(out, node, "`mcp_servers` has no server named `{node}`{hint}");
        }
    }
}

examples! {
    fails: [declaring([mcp_toolset("fares")]), with(declaring([mcp_toolset("fare")]), json!({ "mcp_servers": [mcp_server("fares")] }))],
    passes: [with(declaring([mcp_toolset("fares")]), json!({ "mcp_servers": [mcp_server("fares")] })), mcp_toolset("fares")],
}
