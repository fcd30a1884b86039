//! Finds the secrets in a JSON value, and copies it without them.

use crate::fix::quote;
use crate::report::redact::{MASK, Secret, SecretKind, redact, secrets};
use crate::syntax::{Node, SourceMap};

/// Each secret, as the string, number or key in which it begins.
pub fn secrets_in(value: Node<'_>) -> impl Iterator<Item = (Node<'_>, SecretKind)> {
    let mut leaves = value.descendants().filter(|node| !node.is_object() && !node.is_array()).peekable();
    secrets_as_meant(value).into_iter().filter_map(move |secret| {
        let start = secret.range.start;
        while leaves.next_if(|leaf| leaf.span().end <= start).is_some() {}
        // Outside every value, it stands in a comment.
        Some((leaves.next_if(|leaf| leaf.span().start <= start)?, secret.kind))
    })
}

/// The value as compact JSON, without these members of its own, and with every secret masked.
pub fn copy_without(value: Node, omitted: &[&str]) -> String {
    copy(value, omitted, &secrets_as_meant(value))
}

/// The secrets in the value's plainest spelling, since an escape would hide one. Their ranges are in its buffer.
fn secrets_as_meant(value: Node) -> Vec<Secret> {
    let source = value.tree().buffer().text();
    let (mut plain, mut map, mut copied) = (String::new(), SourceMap::default(), value.span().start);
    let mut write = |text: &str, span| {
        plain.push_str(text);
        map.push(text.len(), span);
    };
    for string in value.descendants().filter(|node| node.has_escapes()) {
        let span = string.span();
        write(&source[copied..span.start], copied..span.start);
        copied = span.end;
        write(&quote(string.text()), span);
    }
    write(&source[copied..value.span().end], copied..value.span().end);
    secrets(&plain).map(|secret| Secret { range: map.source_of(secret.range), ..secret }).collect()
}

pub fn quoted(text: &str) -> String {
    quote(&redact(text))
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

fn copy(value: Node, omitted: &[&str], secrets: &[Secret]) -> String {
    if value.is_array() {
        return array(&value.items().map(|item| copy(item, &[], secrets)).collect::<Vec<_>>());
    }
    if value.is_object() {
        let kept = value.members().filter(|(key, _)| key.is_string() && !omitted.iter().any(|name| key.is(name)));
        let member = |(key, value)| format!("{}:{}", copy(key, &[], &[]), copy(value, &[], secrets));
        return braced(&kept.map(member).collect::<Vec<_>>());
    }
    let span = value.span();
    let next = secrets.get(secrets.partition_point(|secret| secret.range.end <= span.start));
    let is_secret = next.is_some_and(|secret| secret.range.start < span.end);
    match value.as_str() {
        // Only the key in front of it gives such a value away.
        text if is_secret && text.is_none_or(|text| redact(text) == text) => quoted(MASK),
        Some(text) => quoted(text),
        None if value.is_partial() => "null".to_owned(),
        None => value.raw().to_owned(),
    }
}
