//! Whether the model exists, and whether it and the platform offer what the request uses.

mod batch_unsupported;
mod cloud_envelope_wrong;
mod filtering_model_unsupported;
mod model_deprecated;
mod model_feature_unsupported;
mod model_id_misspelt;
mod model_retired;
mod model_unknown;
mod platform_unsupported;
mod support_unknown;

use super::Finding;
use super::prelude::*;
use crate::catalog::{Feature, Model, Support};

family! {
    FAMILY = "models",
    applies: |conversation| conversation.subject.is_some(),
    rules: [
        model_retired,
        model_deprecated,
        model_id_misspelt,
        model_unknown,
        filtering_model_unsupported,
        model_feature_unsupported,
        platform_unsupported,
        support_unknown,
        cloud_envelope_wrong,
        batch_unsupported,
    ],
}

/// Reports under the running rule that the model lacks `what`, or a gap if no source says. Yields the former.
pub(super) fn require<'o>(
    conversation: &Conversation,
    support: fn(&Model) -> Support,
    node: Node,
    what: &str,
    out: &'o mut Reporter,
) -> Option<&'o mut Finding> {
    let model = conversation.envelope.model?;
    let finding = match support(model) {
        Support::Yes => return None,
        Support::Unknown if model.is_retired() => return None,
        Support::Unknown => {
            support_unknown::report(node, model.id, what, out);
            return None;
        }
        Support::Disputed => report!(out, node, "`{}` may not support {what}", model.id).level(Level::Warning),
        Support::No => report!(out, node, "`{}` does not support {what}", model.id),
    };
    Some(match conversation.body.model {
        Some(name) => finding.related(name, "the model"),
        None => finding,
    })
}

/// Holds async tools, which have a family of their own, against the model and the platform.
pub(super) fn require_async_tools(conversation: &Conversation, node: Node, out: &mut Reporter) {
    let what = Feature::AsyncTools.label();
    require(conversation, |model| model.async_tools, node, what, &mut out.under(&model_feature_unsupported::RULE));
    platform_unsupported::require(conversation, Feature::AsyncTools, node, &mut out.under(&platform_unsupported::RULE));
    if conversation.envelope.in_batch {
        batch_unsupported::report(node, what, &mut out.under(&batch_unsupported::RULE)).level(Level::Error);
    }
}

/// The request's own model, then each advisor and fallback, with the id that names it.
fn each_model<'a>(conversation: &Conversation<'a>, visit: &mut dyn FnMut(Node<'a>, &'a str, Option<&'static Model>)) {
    let envelope = &conversation.envelope;
    if let Some((node, id)) = envelope.model_node.zip(envelope.model_id) {
        visit(node, id, envelope.model);
    }
    let advisors = conversation.tools.of(ToolFamily::Advisor).map(|tool| tool.node);
    for holder in advisors.chain(conversation.body.fallbacks.into_iter().flat_map(Node::items)) {
        if let Some((node, id)) = holder.get("model").and_then(|node| Some((node, node.as_str()?))) {
            visit(node, id, catalog::model(id));
        }
    }
}

/// Whether the id is spelt as Bedrock or Vertex spell theirs.
fn is_cloud_id(id: &str) -> bool {
    id.bytes().any(|byte| byte == b'@') || !id.starts_with("claude-") && id.contains("anthropic.")
}
