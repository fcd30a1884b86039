//! The values that fit a place: from its type, from the catalog's tables, or from elsewhere in the conversation.

use std::fmt::Write;

use super::keys::brackets;
use super::{Suggestion, SuggestionKind};
use crate::assist::spot::{Spot, variants};
use crate::assist::terms;
use crate::catalog::shapes::{Field, Type};
use crate::catalog::{self, BetaStatus, BlockKind, Support, ToolFamily};
use crate::conversation::{Call, Conversation};
use crate::syntax::Node;

type Make = fn(&str, String) -> Suggestion;

/// With `in_quotes`, a string has been begun, and nothing else is offered.
pub(super) fn suggest(spot: &Spot, conversation: &Conversation, in_quotes: bool) -> Vec<Suggestion> {
    let mut suggestions = Vec::new();
    if spot.key == spot.layout.tag_key && !spot.key.is_empty() {
        for (tag, fields) in variants(spot.layout.ty) {
            suggestions.push(Suggestion::string(tag, describe_variant(spot.layout.ty, tag, fields)));
        }
    } else if matches!(spot.expected, Type::Str | Type::Sized(..) | Type::Pattern(_)) {
        return by_key(spot, conversation);
    }
    add_by_type(&mut suggestions, spot.expected, spot.block);
    suggestions.retain(|suggestion| !in_quotes || suggestion.before.starts_with('"'));
    suggestions
}

fn add_by_type(suggestions: &mut Vec<Suggestion>, ty: &Type, block: BlockKind) {
    match ty {
        Type::Bool => suggestions.extend(listed(&["true", "false"], Suggestion::bare)),
        Type::Enum(values) | Type::Emitted(values) => suggestions.extend(listed(values, Suggestion::string)),
        Type::ErrorCode => {
            for error in catalog::IN_BAND_ERRORS.iter().filter(|error| error.results.contains(&block)) {
                suggestions.push(Suggestion::string(error.code, terms::in_band_error(error)));
            }
        }
        Type::Tool | Type::Tagged(_) => {
            variants(ty).into_iter().for_each(|(tag, fields)| suggestions.push(whole_object(ty, tag, fields)));
        }
        Type::ServerOutput(inner) | Type::Breakpoint(inner) => add_by_type(suggestions, inner, block),
        Type::Either(first, second) => {
            add_by_type(suggestions, first, block);
            add_by_type(suggestions, second, block);
        }
        _ => {}
    }
}

/// An object with its tag and required fields. The cursor is left in the first that needs a value.
fn whole_object(ty: &Type, tag: &str, fields: &[Field]) -> Suggestion {
    let (key, fixed_name) = match ty {
        Type::Tagged(union) => (union.key, None),
        _ => ("type", catalog::tool_version(tag).and_then(|version| version.name)),
    };
    let mut text = format!("{{ \"{key}\": \"{tag}\"");
    let mut cursor = None;
    for field in fields.iter().filter(|field| field.required) {
        let (opening, closing) = brackets(field.ty);
        _ = write!(text, ", \"{}\": {opening}", field.name);
        match fixed_name.filter(|_| field.name == "name") {
            Some(name) => text.push_str(name),
            None => cursor = cursor.or(Some(text.len())),
        }
        text.push_str(closing);
    }
    text.push_str(" }");
    let after = text.split_off(cursor.unwrap_or(text.len()));
    let markdown = describe_variant(ty, tag, fields);
    Suggestion { label: tag.into(), kind: SuggestionKind::Object, markdown, before: text, after }
}

fn describe_variant(ty: &Type, tag: &str, fields: &[Field]) -> String {
    match catalog::tool_version(tag) {
        Some(version) if matches!(ty, Type::Tool) => terms::tool(version),
        _ => terms::variant(fields),
    }
}

/// For strings whose type leaves them open.
fn by_key(spot: &Spot, conversation: &Conversation) -> Vec<Suggestion> {
    let is_tool = matches!(spot.layout.ty, Type::Tool);
    let root = conversation.subject.map_or(spot.holder, |subject| subject.node());
    match spot.key {
        "model" if is_tool => models(conversation.body.model.and_then(Node::as_str).and_then(catalog::model)),
        "model" | "models" | "zdr_authorized_models" => models(None),
        "betas" | "anthropic_beta" => betas(Suggestion::string),
        "stop_reason" => {
            catalog::STOP_REASONS.iter().map(|reason| Suggestion::string(reason.name, reason.meaning.into())).collect()
        }
        "name" if is_tool => {
            let name = spot.holder.tag().and_then(catalog::tool_version).and_then(|version| version.name);
            listed(name.as_slice(), Suggestion::string)
        }
        "name" if matches!(spot.holder.tag(), Some("tool" | "tool_use" | "tool_reference")) => names_in(root, "tools"),
        "tool_name" => names_in(root, "tools"),
        "mcp_server_name" | "server_name" => names_in(root, "mcp_servers"),
        "tool_use_id" => ids_before(spot, conversation, &|call| {
            conversation.answer_to(call).is_none() && call.result_kind() == Some(spot.block)
        }),
        "tool_id" => ids_before(spot, conversation, &|call| call.family() == Some(ToolFamily::CodeExecution)),
        _ => Vec::new(),
    }
}

pub(super) fn listed(values: &[&str], make: Make) -> Vec<Suggestion> {
    values.iter().map(|value| make(value, String::new())).collect()
}

pub(super) fn betas(make: Make) -> Vec<Suggestion> {
    let current = catalog::BETAS.iter().filter(|beta| beta.status == BetaStatus::Current);
    current.map(|beta| make(beta.name, terms::beta(beta))).collect()
}

/// The models in service. Given an executor, those not known to be refused as its advisor.
fn models(executor: Option<&catalog::Model>) -> Vec<Suggestion> {
    let fits = |model: &&catalog::Model| {
        !model.is_retired() && executor.is_none_or(|executor| executor.takes_advisor(model) != Support::No)
    };
    catalog::MODELS.iter().filter(fits).map(|model| Suggestion::string(model.id, terms::model(model))).collect()
}

fn names_in(body: Node, list: &str) -> Vec<Suggestion> {
    body.list(list).filter_map(|entry| copy_of(entry.get("name")?)).collect()
}

/// The nearest call comes first.
fn ids_before(spot: &Spot, conversation: &Conversation, fits: &dyn Fn(&Call) -> bool) -> Vec<Suggestion> {
    let here = spot.node.place().bytes.start;
    let candidates = conversation.calls.iter().rev().filter(|call| fits(call)).map(Call::id_node);
    candidates.filter(|id| id.place().bytes.start < here).filter_map(copy_of).collect()
}

fn copy_of(string: Node) -> Option<Suggestion> {
    Some(Suggestion::string(string.raw_content().filter(|text| !text.is_empty())?, String::new()))
}
