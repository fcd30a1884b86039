//! An MCP client's `.mcp.json`, and its confusion with the API's MCP connector.

mod mcp_client_in_request;
mod mcp_connector_in_config;
mod mcp_credential_literal;
mod mcp_entry_invalid;
mod mcp_entry_overridden;
mod mcp_name_collision;
mod mcp_name_too_long;

use super::Family;

pub static FAMILY: Family = Family {
    name: "mcp-config",
    // Only the first rule reads requests, and it has nothing to say of one that the shape rules have passed.
    applies: |conversation| conversation.body.node.is_some(),
    rules: &[
        &mcp_client_in_request::RULE,
        &mcp_connector_in_config::RULE,
        &mcp_entry_invalid::RULE,
        &mcp_credential_literal::RULE,
        &mcp_name_collision::RULE,
        &mcp_name_too_long::RULE,
        &mcp_entry_overridden::RULE,
    ],
};
