//! Everything in an exchange that has a row of the eligibility table, or lacks one.

use super::{Plan, is_same_model};
use crate::catalog::retention::{self, Retention};
use crate::catalog::{self, BlockKind, ToolFamily};
use crate::conversation::{Block, Conversation, Tool};
use crate::syntax::Node;

#[derive(Clone, Copy)]
pub struct Use<'a> {
    pub node: Node<'a>,
    /// The tool, field, block, beta or model, as the input names it.
    pub name: &'a str,
    pub feature: &'static Retention,
}

/// Each tool and model counts by itself. Any other feature counts once, however many fields and betas show it.
pub fn of<'a>(plan: &Plan<'a>, conversation: &'a Conversation) -> Vec<Use<'a>> {
    let mut uses = Uses::default();
    conversation.tools.all.iter().for_each(|tool| uses.tool(tool));
    uses.models(plan, conversation);
    uses.fields(conversation);
    conversation.blocks.iter().for_each(|block| uses.block(block));
    uses.envelope(plan, conversation);
    uses.found
}

/// Every model that a request names, its own first.
pub fn models<'a>(conversation: &Conversation<'a>) -> Vec<(Node<'a>, &'a str)> {
    let fallbacks = conversation.body.fallbacks.into_iter().flat_map(Node::items);
    let advisors = conversation.tools.of(ToolFamily::Advisor).map(|tool| tool.node);
    let others = fallbacks.chain(advisors).filter_map(|holder| holder.get("model").zip(holder.str("model")));
    conversation.envelope.model_node.zip(conversation.envelope.model_id).into_iter().chain(others).collect()
}

#[derive(Default)]
struct Uses<'a> {
    found: Vec<Use<'a>>,
    features: Vec<&'static Retention>,
}

impl<'a> Uses<'a> {
    fn add(&mut self, node: Node<'a>, name: &'a str, feature: &'static Retention) {
        if feature.is(&retention::MESSAGES) {
            return;
        }
        if !self.has(feature) && !feature.is(&retention::UNLISTED) {
            self.features.push(feature);
        }
        self.found.push(Use { node, name, feature });
    }

    fn has(&self, feature: &Retention) -> bool {
        // Each of these runs in a container, so the signs of code execution say nothing new.
        let implies_code = |known: &Retention| {
            [&retention::FILTERING, &retention::PROGRAMMATIC, &retention::SKILLS].iter().any(|it| it.is(known))
        };
        self.features.iter().any(|known| known.is(feature) || feature.is(&retention::CODE) && implies_code(known))
    }

    fn add_once(&mut self, node: Node<'a>, name: &'a str, feature: &'static Retention) {
        if !self.has(feature) {
            self.add(node, name, feature);
        }
    }

    fn tool(&mut self, tool: &Tool<'a>) {
        let (node, name) = (tool.node, tool.label());
        let Some(version) = tool.version else {
            return self.add(node, node.tag().unwrap_or(name), &retention::UNLISTED);
        };
        let is_only_direct = tool.allowed_callers.is_some_and(|callers| {
            callers.items().next().is_some() && callers.items().all(|caller| caller.is("direct"))
        });
        let feature = match version.filters_dynamically {
            true if tool.from_code && !tool.direct => &retention::FILTERING,
            true if !is_only_direct => &retention::MIXED_CALLERS,
            false if tool.from_code => &retention::PROGRAMMATIC,
            _ => retention::of_family(version.family),
        };
        self.add(node, name, feature);
        if tool.strict {
            self.add(node, name, &retention::SCHEMAS);
        }
    }

    fn models(&mut self, plan: &Plan, conversation: &Conversation<'a>) {
        for (node, id) in models(conversation) {
            let mut cleared = plan.listed("zdr_authorized_models").filter_map(Node::as_str);
            let is_cleared = cleared.any(|cleared| is_same_model(cleared, id));
            let is_executor = Some(node) == conversation.envelope.model_node;
            let feature = match retention::of_model(catalog::model(id)) {
                feature if feature.is(&retention::MESSAGES) => feature,
                feature if is_cleared && feature.is(&retention::UNLISTED) => &retention::CLEARED_NEW_MODEL,
                _ if is_cleared => &retention::MESSAGES,
                feature if is_executor || feature.is(&retention::UNLISTED) => feature,
                // No source says whether the condition reaches a model that only advises or stands in.
                _ => &retention::UNSETTLED_MODEL,
            };
            self.add(node, id, feature);
        }
    }

    fn fields(&mut self, conversation: &Conversation<'a>) {
        let body = &conversation.body;
        if let Some(skills) = body.container.and_then(|it| it.get("skills")).filter(|skills| !skills.is_empty()) {
            self.add(skills, "skills", &retention::SKILLS);
        }
        for (key, value) in body.node.into_iter().chain(body.output_config).flat_map(Node::members) {
            let name = key.text();
            let is_off = value.is_null() || value.is_empty() || value.tag() == Some("disabled");
            // A field that the catalog lacks is found by the walk over the request's shape, at any depth.
            let is_defined = catalog::shapes::BODY.field(name).is_some() || matches!(name, "format" | "task_budget");
            if is_defined && !is_off {
                self.add_once(key, name, retention::of_field(name));
            }
        }
    }

    fn block(&mut self, block: &Block<'a>) {
        let (node, tag) = (block.node, block.node.tag().unwrap_or_default());
        let called = || catalog::server_call(node.str("name")?)?.result.result_family();
        let feature = match block.kind {
            // What the API writes back is no choice of the caller's.
            BlockKind::Unknown if block.in_reply || node.is_partial() => &retention::MESSAGES,
            BlockKind::Unknown => &retention::UNLISTED,
            BlockKind::ServerToolUse => called().map_or(&retention::UNLISTED, retention::of_family),
            BlockKind::McpToolUse | BlockKind::McpToolListing => &retention::MCP,
            BlockKind::ContainerUpload => &retention::FILES,
            BlockKind::Compaction => &retention::CONTEXT_EDITS,
            BlockKind::ToolResult if node.get("status").is_some() => &retention::ASYNC,
            kind => kind.result_family().map_or(&retention::MESSAGES, retention::of_family),
        };
        // A call that filters is the doing of its tool, which is counted already.
        let is_filtered = block.code_caller().is_some() && self.has(&retention::FILTERING);
        if !is_filtered {
            self.add_once(node, node.str("name").unwrap_or(tag), feature);
        }
        self.files_in(node);
    }

    /// Images and documents stand in a message, in a tool's result, or in a document's own content.
    fn files_in(&mut self, block: Node<'a>) {
        let source = block.get("source");
        if let Some(source) = source.filter(|source| source.tag() == Some("file")) {
            self.add_once(source, "file_id", &retention::FILES);
        }
        for inner in source.into_iter().chain([block]).flat_map(|holder| holder.list("content")) {
            self.files_in(inner);
        }
    }

    fn envelope(&mut self, plan: &Plan<'a>, conversation: &Conversation<'a>) {
        let (envelope, Some(subject)) = (&conversation.envelope, conversation.subject) else { return };
        let request = subject.node();
        for &(name, node) in &envelope.betas {
            self.add_once(node.unwrap_or(request), name, retention::of_beta(name));
        }
        if envelope.in_batch {
            self.add(request, "params", &retention::BATCHES);
        }
        if let Some(platform) = envelope.platform {
            let stated = plan.root.get("platform").filter(|_| conversation.is_plan());
            self.add(stated.or(envelope.url).unwrap_or(request), platform.name(), retention::of_platform(platform));
        }
    }
}
