//! Sets of names that a request picks by inclusion or exclusion: URL sources, and an MCP server's tools.

use crate::catalog::ToolFamily;
use crate::conversation::Conversation;
use crate::syntax::Node;

pub struct Selection<'a> {
    /// Whether a name that is not among the exceptions is selected.
    by_default: bool,
    exceptions: Vec<&'a str>,
}

impl<'a> Selection<'a> {
    /// One key of a web fetch tool's `url_sources`. What is not known to narrow it counts as `all`.
    pub fn of_url_source(filter: Option<Node<'a>>) -> Self {
        let tag = filter.and_then(Node::tag);
        let listing = filter.filter(|_| matches!(tag, Some("only" | "except")));
        let exceptions = listing.iter().flat_map(|it| it.list("tools")).filter_map(|tool| tool.str("name")).collect();
        Self { by_default: !matches!(tag, Some("none" | "only")), exceptions }
    }

    /// The enabled tools of an entry of `mcp_servers`, by its toolset or by the older `tool_configuration`.
    pub fn of_mcp_server(conversation: &Conversation<'a>, server: Node<'a>) -> Self {
        let mut toolsets = conversation.tools.of(ToolFamily::Mcp);
        match toolsets.find(|toolset| toolset.node.str("mcp_server_name") == server.str("name")) {
            Some(toolset) => Self::of_toolset(toolset.node),
            None => {
                let is_on = enabled(server.get("tool_configuration")).unwrap_or(true);
                let allowed = server.at(&["tool_configuration", "allowed_tools"]).filter(|_| is_on);
                let exceptions = allowed.iter().flat_map(|list| list.items()).filter_map(Node::as_str).collect();
                Self { by_default: is_on && allowed.is_none(), exceptions }
            }
        }
    }

    pub fn of_toolset(toolset: Node<'a>) -> Self {
        let by_default = enabled(toolset.get("default_config")).unwrap_or(true);
        let configs = toolset.get("configs").into_iter().flat_map(Node::members);
        let differing = configs.filter(|&(_, config)| enabled(Some(config)) == Some(!by_default));
        Self { by_default, exceptions: differing.filter_map(|(name, _)| name.as_str()).collect() }
    }

    /// Words for something that this selects and `bound` does not.
    pub fn beyond(&self, bound: &Self) -> Option<String> {
        if self.by_default && !bound.by_default {
            return Some("more".to_owned());
        }
        let name = match self.by_default {
            true => bound.exceptions.iter().find(|name| self.selects(name)),
            false => self.exceptions.iter().find(|name| !bound.selects(name)),
        };
        name.map(|name| format!("`{name}`"))
    }

    pub fn selects(&self, name: &str) -> bool {
        self.by_default != self.exceptions.contains(&name)
    }
}

fn enabled(config: Option<Node>) -> Option<bool> {
    config?.get("enabled")?.as_bool()
}
