//! The tools in effect: those declared, and those added or removed in mid-conversation.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::Conversation;
use crate::catalog::{self, BlockKind, ToolFamily, ToolVersion};
use crate::formats::Subject;
use crate::syntax::{Node, digest_text, same};

#[derive(Clone, Copy)]
pub struct Tool<'a> {
    pub node: Node<'a>,
    pub name: Option<&'a str>,
    /// None for a type that the catalog lacks.
    pub version: Option<&'static ToolVersion>,
    pub input_schema: Option<Node<'a>>,
    pub allowed_callers: Option<Node<'a>>,
    /// The model may call it, by its `allowed_callers` or their default.
    pub direct: bool,
    /// Code may call it, by its `allowed_callers` or their default.
    pub from_code: bool,
    pub deferred: bool,
    pub strict: bool,
    /// The `tool_addition` block that defines it, if it is not from `tools`.
    pub added_by: Option<Node<'a>>,
    /// A `tool_removal` block has withdrawn it, or a later definition has replaced it.
    pub withdrawn: bool,
}

impl<'a> Tool<'a> {
    fn read(node: Node<'a>, added_by: Option<Node<'a>>) -> Self {
        let (mut tag, mut name, mut input_schema, mut allowed_callers) = (None, None, None, None);
        let (mut deferred, mut strict) = (false, false);
        for (key, value) in node.members() {
            let present = Some(value).filter(|value| !value.is_null());
            match key.name() {
                key if same(key, "type") => tag = present,
                key if same(key, "name") => name = value.as_str(),
                key if same(key, "input_schema") => input_schema = present,
                key if same(key, "allowed_callers") => allowed_callers = present,
                key if same(key, "defer_loading") => deferred = value.is_true(),
                key if same(key, "strict") => strict = value.is_true(),
                _ => {}
            }
        }
        let default_tag = (node.is_object() && !node.is_partial() || input_schema.is_some()).then_some("custom");
        let version = tag.map_or(default_tag, Node::as_str).and_then(catalog::tool_version);
        let (direct, from_code) = match allowed_callers {
            Some(callers) => (
                callers.items().any(|caller| caller.is("direct") || caller.is_partial()) || !callers.is_array(),
                callers.items().filter_map(Node::as_str).any(|caller| caller.starts_with("code_execution")),
            ),
            None => {
                let filters = version.is_some_and(|version| version.filters_dynamically) && !node.is_partial();
                (!filters, filters)
            }
        };
        let withdrawn = false;
        Self {
            node,
            name,
            version,
            input_schema,
            allowed_callers,
            direct,
            from_code,
            deferred,
            strict,
            added_by,
            withdrawn,
        }
    }

    pub fn family(&self) -> Option<ToolFamily> {
        self.version.map(|version| version.family)
    }

    pub fn is(&self, family: ToolFamily) -> bool {
        self.family() == Some(family)
    }

    pub fn is_server(&self) -> bool {
        self.family().is_some_and(ToolFamily::is_server)
    }

    pub fn is_web(&self) -> bool {
        self.is(ToolFamily::WebSearch) || self.is(ToolFamily::WebFetch)
    }

    /// A web tool that runs from inside code execution, which the API supplies unasked.
    pub fn filters_dynamically(&self) -> bool {
        self.from_code && self.version.is_some_and(|version| version.filters_dynamically)
    }

    /// Its name in a message.
    pub fn label(&self) -> &'a str {
        self.name.or_else(|| self.node.tag()).unwrap_or("?")
    }
}

#[derive(Default)]
pub struct Tools<'a> {
    /// Every definition, in order: `tools`, then those of `tool_addition` blocks.
    pub all: Vec<Tool<'a>>,
    /// Whether these are all the tools, each of a known type, so that something follows from one being absent.
    pub are_known: bool,
    pub filter_dynamically: bool,
    pub declare_code_execution: bool,
    /// Keyed by digest: a borrowed key in a cell would make the whole model invariant in its lifetime.
    by_name: OnceCell<FxHashMap<u64, usize>>,
}

impl<'a> Tools<'a> {
    pub(super) fn in_effect(conversation: &Conversation<'a>) -> Self {
        let declared = conversation.body.tools;
        let mut tools = Self::default();
        tools.all.extend(declared.into_iter().flat_map(Node::items).map(|node| Tool::read(node, None)));
        if let Some(Subject::Tool(node)) = conversation.subject {
            tools.all.push(Tool::read(node, None));
        }
        if [BlockKind::ToolAddition, BlockKind::ToolRemoval, BlockKind::Compaction]
            .iter()
            .any(|&kind| conversation.has(kind))
        {
            tools.apply_changes(conversation);
        }
        tools.filter_dynamically = tools.all.iter().any(Tool::filters_dynamically);
        tools.declare_code_execution = tools.all.iter().any(|tool| tool.is(ToolFamily::CodeExecution));
        tools.are_known = conversation.is_whole_request()
            && !conversation.continues_thread()
            && !conversation.body.is_partial()
            && declared.is_none_or(Node::is_array)
            && tools.all.iter().all(|tool| tool.version.is_some() && !tool.node.is_partial());
        tools
    }

    /// The latest definition of that name, withdrawn or not.
    pub fn named(&self, name: &str) -> Option<&Tool<'a>> {
        let by_name = self.by_name.get_or_init(|| self.positions_by_name());
        by_name.get(&digest_text(name)).map(|&position| &self.all[position])
    }

    /// The tools that are in effect when the request ends.
    pub fn active(&self) -> impl Iterator<Item = &Tool<'a>> {
        self.all.iter().filter(|tool| !tool.withdrawn)
    }

    pub fn of(&self, family: ToolFamily) -> impl Iterator<Item = &Tool<'a>> {
        self.all.iter().filter(move |tool| tool.is(family))
    }

    /// Whether code can run: a tool that code may call stands in for the code execution tool.
    pub fn run_code(&self) -> bool {
        self.active().any(|tool| tool.from_code || tool.is(ToolFamily::CodeExecution))
    }

    fn positions_by_name(&self) -> FxHashMap<u64, usize> {
        self.all.iter().enumerate().filter_map(|(position, tool)| Some((digest_text(tool.name?), position))).collect()
    }

    fn apply_changes(&mut self, conversation: &Conversation<'a>) {
        let mut latest = self.positions_by_name();
        let blocks = conversation.sent_blocks().iter();
        for change in blocks.flat_map(|block| block.node.list("tool_changes").chain([block.node])) {
            let Some(target) = change.get("tool") else { continue };
            let is_removal = change.tag() == Some("tool_removal");
            if let Some(definition) = target.get("definition").filter(|_| !is_removal) {
                let tool = Tool::read(definition, Some(change));
                if let Some(replaced) = tool.name.and_then(|name| latest.insert(digest_text(name), self.all.len())) {
                    self.all[replaced].withdrawn = true;
                }
                self.all.push(tool);
            } else if target.tag() == Some("tool_reference")
                && let Some(&position) = target.str("name").and_then(|name| latest.get(&digest_text(name)))
            {
                self.all[position].withdrawn = is_removal;
            }
        }
    }
}
