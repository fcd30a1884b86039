//! The seven activations, and the tools that each stands for.

use crate::catalog::ToolFamily::{self, Advisor, CodeExecution, Mcp, ToolSearch, WebFetch, WebSearch};
use crate::catalog::shapes::plan::ACTIVATIONS;
use crate::conversation::{Conversation, Tool};

pub struct Activation {
    pub id: &'static str,
    /// The server tools that it covers. A plan needs the first, unless it is a mix or is about calls from code.
    families: &'static [ToolFamily],
    /// Code may call the client's tools.
    is_programmatic: bool,
}

const fn activation(position: usize, families: &'static [ToolFamily], is_programmatic: bool) -> Activation {
    Activation { id: ACTIVATIONS[position], families, is_programmatic }
}

/// In the order of `ACTIVATIONS`.
static ALL: [Activation; ACTIVATIONS.len()] = [
    activation(0, &[WebSearch, WebFetch, CodeExecution, Advisor, ToolSearch, Mcp], true),
    activation(1, &[WebSearch], false),
    activation(2, &[WebFetch], false),
    activation(3, &[CodeExecution], false),
    activation(4, &[Advisor], false),
    activation(5, &[ToolSearch, Mcp], false),
    activation(6, &[CodeExecution], true),
];

impl Activation {
    pub const MIX: &Self = &ALL[0];

    pub fn named(id: &str) -> Option<&'static Self> {
        ALL.iter().find(|activation| activation.id == id)
    }

    /// The narrowest one that fits a request; none if it has no server tool.
    pub fn fitting(conversation: &Conversation) -> Option<&'static Self> {
        let fits = |it: &&Self| it.is_used_by(conversation) && it.first_outsider(conversation).is_none();
        ALL[1..].iter().chain([Self::MIX]).find(fits)
    }

    /// Whether the request has what the activation is about.
    pub fn is_used_by(&self, conversation: &Conversation) -> bool {
        let mut tools = conversation.tools.all.iter();
        match self.is_programmatic {
            _ if self.id == Self::MIX.id => {
                conversation.body.mcp_servers.is_some() || tools.any(|tool| tool.is_server() || tool.from_code)
            }
            true => tools.any(Tool::is_programmatic_client),
            false => tools.any(|tool| tool.is(self.families[0])),
        }
    }

    /// The first tool that needs another activation. Direct client tools go with any.
    pub fn first_outsider<'c>(&self, conversation: &'c Conversation) -> Option<&'c Tool<'c>> {
        conversation.tools.all.iter().find(|tool| match tool.family() {
            Some(family) if family.is_server() => !self.families.contains(&family),
            _ => tool.is_programmatic_client() && !self.is_programmatic,
        })
    }
}

impl Tool<'_> {
    /// A tool that the client runs and that code may call.
    pub fn is_programmatic_client(&self) -> bool {
        self.from_code && self.version.is_some() && !self.is_server()
    }
}
