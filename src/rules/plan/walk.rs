//! Holds a plan to its table. Unlike the walk over a request, it gives nothing the benefit of the doubt.

use super::{activation_invalid, plan_field_invalid, plan_field_missing, plan_field_unknown, plan_version_unknown};
use crate::catalog::shapes::plan::{PLAN, TRACE};
use crate::catalog::shapes::{Field, Shape, Type};
use crate::formats::is_governing;
use crate::rules::policy::plan_unverifiable;
use crate::rules::prelude::*;
use crate::suggest::near_miss;

pub(super) fn check(plan: &Plan, _: &Conversation, out: &mut Reporter) {
    plan_unverifiable::check_document(plan, &mut out.under(&plan_unverifiable::RULE));
    plan_field_invalid::check_domains(plan, &mut out.under(&plan_field_invalid::RULE));
    let root = plan.root;
    if !plan.is_trace {
        object(root, &PLAN, out);
    } else if root.members().any(|(key, value)| is_governing(key, value)) {
        object(root, &TRACE, out);
    } else if let Some(version) = root.member("schema_version") {
        // A trace that sets no policy may carry whatever else its recorder wrote.
        member(Some(version), root, &TRACE.fields[0], out);
    }
}

/// Whether a key of the object is a slip for this one.
pub(super) fn is_misspelt(object: Node, key: &str) -> bool {
    object.members().filter_map(|(name, _)| name.as_str()).any(|name| near_miss(name, &mut [key].into_iter()).is_some())
}

fn object(node: Node, shape: &Shape, out: &mut Reporter) {
    for (key, _) in node.members().filter(|(key, _)| key.as_str().is_some_and(|name| shape.field(name).is_none())) {
        plan_field_unknown::report(key, shape, &mut out.under(&plan_field_unknown::RULE));
    }
    for field in shape.fields {
        let value = node.member(field.name);
        if value.is_some() || field.required && !is_misspelt(node, field.name) {
            member(value, node, field, out);
        }
    }
}

fn member(value: Option<Node>, owner: Node, field: &Field, out: &mut Reporter) {
    let is_wrong = value.is_none_or(|value| !fits(value, field.ty));
    match (field.name, value) {
        ("activation", _) if is_wrong => {
            activation_invalid::report(value, owner, &mut out.under(&activation_invalid::RULE));
        }
        ("schema_version", Some(value)) if is_wrong => {
            plan_version_unknown::report(value, &mut out.under(&plan_version_unknown::RULE));
        }
        (_, Some(value)) => descend(value, field.name, field.ty, out),
        (_, None) => plan_field_missing::report(owner, field, &mut out.under(&plan_field_missing::RULE)),
    }
}

fn descend(value: Node, name: &str, ty: &Type, out: &mut Reporter) {
    if !fits(value, ty) {
        return plan_field_invalid::report(value, name, ty, &mut out.under(&plan_field_invalid::RULE));
    }
    match *ty {
        Type::Object(shape) => object(value, shape, out),
        Type::Map(inner) => value.members().for_each(|(_, value)| descend(value, name, inner, out)),
        Type::List(inner, _) => value.items().for_each(|item| descend(item, name, inner, out)),
        _ => {}
    }
}

fn fits(value: Node, ty: &Type) -> bool {
    match *ty {
        Type::Bool => value.as_bool().is_some(),
        Type::Int(least, most) => value.as_integer().is_some_and(|it| (least.into()..=most.into()).contains(&it)),
        Type::Str => value.is_string(),
        Type::Enum(values) => values.iter().any(|known| value.is(known)),
        Type::Json | Type::Object(_) | Type::Map(_) => value.is_object(),
        Type::List(_, most) => value.is_array() && value.items().count() <= most as usize,
        _ => true,
    }
}
