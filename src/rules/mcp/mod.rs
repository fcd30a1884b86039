//! The MCP connector's servers and toolsets.

mod mcp_config_unmatched;
mod mcp_server_repeated;
mod mcp_server_undefined;
mod mcp_server_unused;
mod mcp_url_unreachable;

use super::Family;
use crate::catalog::{BlockKind, ToolFamily};

pub static FAMILY: Family = Family {
    name: "MCP connector",
    applies: |conversation| {
        conversation.body.mcp_servers.is_some()
            || conversation.tools.of(ToolFamily::Mcp).next().is_some()
            || conversation.has(BlockKind::McpToolListing)
    },
    rules: &[
        &mcp_server_undefined::RULE,
        &mcp_server_unused::RULE,
        &mcp_server_repeated::RULE,
        &mcp_url_unreachable::RULE,
        &mcp_config_unmatched::RULE,
    ],
};
