//! The keys that an object may yet be given.

use super::{Suggestion, SuggestionKind};
use crate::assist::spot::Spot;
use crate::assist::terms;
use crate::catalog::shapes::Type;

/// With `has_colon`, a member is being renamed and keeps its value.
pub(super) fn suggest(spot: &Spot, has_colon: bool) -> Vec<Suggestion> {
    let mut suggestions = Vec::new();
    let mut offer = |name: &str, ty: &Type, markdown: String| {
        if name.is_empty() || spot.holder.member(name).is_some() {
            return;
        }
        let mut suggestion = Suggestion { kind: SuggestionKind::Key, ..Suggestion::string(name, markdown) };
        if !has_colon {
            let (opening, closing) = brackets(ty);
            suggestion.before.extend([": ", opening]);
            suggestion.after.push_str(closing);
        }
        suggestions.push(suggestion);
    };
    offer(spot.layout.tag_key, &Type::Str, String::new());
    for field in spot.layout.fields {
        offer(field.name, field.ty, terms::field(field));
    }
    if let Type::Members(names, ty) = spot.layout.ty {
        names.iter().for_each(|name| offer(name, ty, String::new()));
    }
    suggestions
}

/// What stands on either side of a value of this type.
pub(super) fn brackets(ty: &Type) -> (&'static str, &'static str) {
    match ty {
        Type::Any | Type::Bool | Type::Number | Type::Int(..) | Type::Either(..) => ("", ""),
        Type::Json | Type::Object(_) | Type::Tagged(_) | Type::Tool | Type::Map(_) | Type::Members(..) => ("{", "}"),
        Type::List(..) => ("[", "]"),
        Type::ServerOutput(inner) | Type::Breakpoint(inner) => brackets(inner),
        _ => ("\"", "\""),
    }
}
