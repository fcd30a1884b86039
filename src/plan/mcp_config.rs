//! An MCP client's configuration: the servers that the client itself connects to.

use crate::syntax::Node;

pub struct McpConfig<'a> {
    pub root: Node<'a>,
    /// The name and root of each file that the client reads before this one, in order.
    pub earlier: &'a [(&'a str, Node<'a>)],
}

impl<'a> McpConfig<'a> {
    /// Each server's name and entry.
    pub fn servers(&self) -> impl Iterator<Item = (Node<'a>, Node<'a>)> + use<'a> {
        servers_of(self.root)
    }

    /// The name of each server of the earlier files and of this one, in order, with the file's name if it is earlier.
    pub fn names(&self) -> Vec<(Node<'a>, Option<&'a str>)> {
        let files = self.earlier.iter().map(|&(file, root)| (Some(file), root)).chain([(None, self.root)]);
        files.flat_map(|(file, root)| servers_of(root).map(move |(name, _)| (name, file))).collect()
    }
}

fn servers_of(root: Node<'_>) -> impl Iterator<Item = (Node<'_>, Node<'_>)> {
    root.get("mcpServers").into_iter().flat_map(Node::members)
}

/// How the names of a server's tools begin, once the client has rewritten them for the API.
pub fn tool_name_prefix(server: &str) -> String {
    let fit = |character: char| if character.is_ascii_alphanumeric() || character == '-' { character } else { '_' };
    format!("mcp__{}__", server.chars().map(fit).collect::<String>())
}
