//! Plans: the document, the policy that it sets for traffic, and the ways to start one.

mod activation;
mod describe;
pub mod domains;
mod draft;
mod excise;
mod mcp_config;
pub mod risks;
#[cfg(not(target_arch = "wasm32"))]
pub mod schema;
pub mod selection;
mod starter;
pub mod uses;

pub use activation::Activation;
pub use describe::{PlanDescription, describe};
pub use draft::draft;
pub use excise::secrets_in;
pub use mcp_config::{McpConfig, tool_name_prefix};
pub use starter::starter;

use crate::catalog::retention::Arrangement;
use crate::catalog::{self, Platform, ToolFamily};
use crate::conversation::{Assumptions, Conversation, History, Tool};
use crate::formats::{self, Document, Exchange, Problem, Request, Sink, Subject};
use crate::report::InputKind;
use crate::syntax::{Buffer, Node};

/// A plan, or the envelope of a trace. Nothing here assumes that it is valid.
#[derive(Clone, Copy)]
pub struct Plan<'a> {
    pub root: Node<'a>,
    pub is_trace: bool,
}

impl<'a> Plan<'a> {
    pub fn governance(&self) -> Option<Node<'a>> {
        self.root.get("governance")
    }

    /// The value under these keys of the governance.
    pub fn setting(&self, path: &[&str]) -> Option<Node<'a>> {
        self.governance()?.at(path)
    }

    /// The items of a list in the governance.
    pub fn listed(&self, key: &str) -> impl Iterator<Item = Node<'a>> + Clone + use<'a> {
        self.setting(&[key]).into_iter().flat_map(Node::items)
    }

    pub fn requires(&self, arrangement: Arrangement) -> bool {
        self.setting(&[arrangement.key()]).is_some_and(Node::is_true)
    }

    pub fn has_arrangement(&self) -> bool {
        Arrangement::ALL.into_iter().any(|arrangement| self.requires(arrangement))
    }

    pub fn activation(&self) -> Option<&'static Activation> {
        Activation::named(self.root.str("activation")?)
    }

    pub fn platform(&self) -> Option<Platform> {
        Platform::from_name(self.root.str("platform")?)
    }

    /// Calls `read` with the model of the plan's request, which is empty if there is none. `model` replaces its own.
    pub fn with_request(&self, given: &Assumptions, model: Option<Node>, read: &mut dyn FnMut(&Conversation)) {
        let assumptions = Assumptions {
            betas: None,
            api_version: self.root.str("api_version").or(given.api_version.as_deref()).map(str::to_owned),
            platform: self.platform().or(given.platform),
        };
        let body = self.root.get("request").filter(|body| body.is_object() && !self.is_trace);
        let request = body.map(|body| Request::bare(Subject::Planned(body)));
        let (exchange, history) = (Exchange { request: request.as_ref(), ..Exchange::default() }, History::default());
        let mut conversation = Conversation::new(&exchange, &assumptions, &history);
        if let Some(id) = model.and_then(Node::as_str) {
            let envelope = &mut conversation.envelope;
            (envelope.model_id, envelope.model_node, envelope.model) = (Some(id), model, catalog::model(id));
            conversation.body.model = model;
        }
        read(&conversation);
    }
}

/// What one request is held to.
#[derive(Clone, Copy)]
pub struct Policy<'a> {
    /// Its nodes are places in the input only while the request is the plan's own.
    pub plan: Plan<'a>,
    /// The request that traffic must stay within. A trace has none, and a plan's own request is not held to itself.
    pub planned: Option<&'a Conversation<'a>>,
}

impl<'a> Policy<'a> {
    /// The planned definition of a tool that traffic declares, whatever its version.
    pub fn counterpart(&self, tool: &Tool) -> Option<&'a Tool<'a>> {
        let tools = &self.planned?.tools;
        match tool.name {
            Some(name) => tools.named(name),
            None => tools.all.iter().find(|planned| identity(planned) == identity(tool)),
        }
    }

    /// Each tool in effect beside its planned definition, where the two are of one family.
    pub fn pairs<'c>(&self, conversation: &'c Conversation) -> Vec<(&'c Tool<'c>, &'a Tool<'a>)> {
        let paired = conversation.tools.all.iter().filter_map(|tool| Some((tool, self.counterpart(tool)?)));
        paired.filter(|(tool, planned)| tool.family() == planned.family()).collect()
    }

    /// Whether there is anything that an exchange could depart from.
    pub fn binds(&self) -> bool {
        let says_more = |governance: Node| governance.members().count() > Arrangement::ALL.len();
        self.planned.is_some() || self.plan.has_arrangement() || self.plan.governance().is_some_and(says_more)
    }
}

/// What tells a tool from the others of its request: its name, its MCP server, or else its family.
pub fn identity<'a>(tool: &Tool<'a>) -> &'a str {
    let family: Option<&str> = tool.family().map(ToolFamily::label);
    tool.name.or_else(|| tool.node.str("mcp_server_name")).or(family).unwrap_or(tool.label())
}

/// Whether two ids name one model, as an alias and its dated id do.
pub fn is_same_model(first: &str, second: &str) -> bool {
    first == second || catalog::model(first).zip(catalog::model(second)).is_some_and(|(one, other)| one.id == other.id)
}

/// The JSON of the plan that a text holds, in whatever notation it is written.
pub fn json_of(text: &str) -> Option<String> {
    struct Finder(Option<String>);
    impl Sink for Finder {
        fn recognise(&mut self, _: InputKind) {}
        fn exchange(&mut self, _: &Exchange) {}
        fn problem(&mut self, _: Problem) {}
        fn document(&mut self, document: Document) {
            if let Document::Plan(root) = document {
                self.0 = Some(root.raw().to_owned());
            }
        }
    }
    let mut finder = Finder(None);
    formats::read(&Buffer::input(text.trim_start_matches('\u{feff}')), &mut finder);
    finder.0
}
