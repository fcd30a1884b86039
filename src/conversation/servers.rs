//! The servers of the MCP connector.

use super::Conversation;
use crate::syntax::Node;

/// Well over the API's limit of 20, past which there is an error anyway. It keeps comparing names from being quadratic.
pub const MCP_SERVERS_READ: usize = 100;

impl<'a> Conversation<'a> {
    pub fn mcp_servers(&self) -> impl Iterator<Item = Node<'a>> + use<'a> {
        self.body.mcp_servers.into_iter().flat_map(Node::items).take(MCP_SERVERS_READ)
    }

    /// False only when the input shows every server, and none has this name.
    pub fn may_have_mcp_server(&self, name: &str) -> bool {
        let is_listed_whole = match self.body.mcp_servers {
            Some(servers) => servers.is_array() && servers.items().nth(MCP_SERVERS_READ).is_none(),
            None => self.is_whole_request() && !self.body.is_partial(),
        };
        !is_listed_whole || self.mcp_servers().any(|server| server.str("name").is_none_or(|own| own == name))
    }
}
