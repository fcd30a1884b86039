//! The MCP connector's servers and toolsets.

mod mcp_config_unmatched;
mod mcp_server_repeated;
mod mcp_server_undefined;
mod mcp_server_unused;
mod mcp_url_unreachable;

use crate::catalog::{BlockKind, ToolFamily};

family! {
    FAMILY = "MCP connector",
    applies: |conversation| {
        conversation.body.mcp_servers.is_some()
            || conversation.tools.of(ToolFamily::Mcp).next().is_some()
            || conversation.has(BlockKind::McpToolListing)
    },
    rules: [mcp_server_undefined, mcp_server_unused, mcp_server_repeated, mcp_url_unreachable, mcp_config_unmatched],
}
