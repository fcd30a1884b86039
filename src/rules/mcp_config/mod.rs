//! An MCP client's `.mcp.json`, and its confusion with the API's MCP connector.

mod mcp_client_in_request;
mod mcp_connector_in_config;
mod mcp_credential_literal;
mod mcp_entry_invalid;
mod mcp_entry_overridden;
mod mcp_name_collision;
mod mcp_name_too_long;

family! {
    FAMILY = "mcp-config",
    // Only the first rule reads requests, and it has nothing to say of one that the shape rules have passed.
    applies: |conversation| conversation.body.node.is_some(),
    rules: [
        mcp_client_in_request,
        mcp_connector_in_config,
        mcp_entry_invalid,
        mcp_credential_literal,
        mcp_name_collision,
        mcp_name_too_long,
        mcp_entry_overridden,
    ],
}
