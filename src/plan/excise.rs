//! Finds the secrets in a JSON value, and copies it without them.

use std::ops::Range;

use crate::report::redact::{MASK, SecretKind, redact, secrets};
use crate::syntax::Node;

/// Each secret, as the string, number or key in which it begins.
pub fn secrets_in(value: Node<'_>) -> impl Iterator<Item = (Node<'_>, SecretKind)> {
    let mut leaves = value.descendants().filter(|node| !node.is_object() && !node.is_array()).peekable();
    secrets(value.raw()).filter_map(move |secret| {
        let start = value.span().start + secret.range.start;
        while leaves.next_if(|leaf| leaf.span().end <= start).is_some() {}
        // Outside every value, it stands in a comment.
        Some((leaves.next_if(|leaf| leaf.span().start <= start)?, secret.kind))
    })
}

/// The value as compact JSON, without these members of its own, and with every secret masked.
pub fn copy_without(value: Node, omitted: &[&str]) -> String {
    let start = value.span().start;
    let found: Vec<_> = secrets(value.raw()).map(|it| start + it.range.start..start + it.range.end).collect();
    copy(value, omitted, &found)
}

pub fn quoted(text: &str) -> String {
    crate::fix::quote(&redact(text))
}

pub fn array(items: &[String]) -> String {
    format!("[{}]", items.join(","))
}

/// An object of these keys and JSON texts. An empty text or list leaves its key out.
pub fn object(members: &[(&str, &str)]) -> String {
    let present = members.iter().filter(|(_, value)| !matches!(*value, "" | "[]"));
    braced(&present.map(|(key, value)| format!("\"{key}\":{value}")).collect::<Vec<_>>())
}

fn braced(members: &[String]) -> String {
    format!("{{{}}}", members.join(","))
}

fn copy(value: Node, omitted: &[&str], secrets: &[Range<usize>]) -> String {
    if value.is_array() {
        return array(&value.items().map(|item| copy(item, &[], secrets)).collect::<Vec<_>>());
    }
    if value.is_object() {
        let kept = value.members().filter(|(key, _)| key.is_string() && !omitted.iter().any(|name| key.is(name)));
        let member = |(key, value)| format!("{}:{}", copy(key, &[], &[]), copy(value, &[], secrets));
        return braced(&kept.map(member).collect::<Vec<_>>());
    }
    let span = value.span();
    let next = secrets.get(secrets.partition_point(|secret| secret.end <= span.start));
    let is_secret = next.is_some_and(|secret| secret.start < span.end);
    match value.as_str() {
        // Only the key in front of it gives such a value away.
        text if is_secret && text.is_none_or(|text| redact(text) == text) => quoted(MASK),
        Some(text) => quoted(text),
        None if value.is_partial() => "null".to_owned(),
        None => value.raw().to_owned(),
    }
}
