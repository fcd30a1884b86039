//! Reads one setting, or says where and why it cannot.

use std::collections::BTreeMap;

use crate::options::{Ignore, RuleSetting, platform_named, rule_to_set};
use crate::suggest::did_you_mean;
use crate::syntax::Node;

pub(super) struct Mistake {
    pub offset: usize,
    pub message: String,
}

pub(super) type Result<T> = std::result::Result<T, Mistake>;

fn mistake(node: Node, message: String) -> Mistake {
    Mistake { offset: node.span().start, message }
}

fn must_be(node: Node, key: &str, expected: &str) -> Mistake {
    mistake(node, format!("`{key}` must be {expected}"))
}

/// `noun` is what this object's keys are called.
pub(super) fn check_keys(object: Node, noun: &str, known: &[&str]) -> Result<()> {
    if !object.is_object() {
        return Err(mistake(object, format!("expected an object with the {noun}s {}", known.join(", "))));
    }
    let mut keys = object.members().map(|(key, _)| key);
    let Some(unknown) = keys.find(|key| !known.iter().any(|name| key.is(name))) else { return Ok(()) };
    let mut advice = did_you_mean(unknown.text(), &mut known.iter().copied());
    if advice.is_empty() {
        advice = format!("; the {noun}s are {}", known.join(", "));
    }
    Err(mistake(unknown, format!("unknown {noun} `{unknown}`{advice}")))
}

pub(super) fn string(object: Node, key: &str) -> Result<Option<String>> {
    let text_of = |value: Node| value.as_str().map(str::to_owned).ok_or_else(|| must_be(value, key, "a string"));
    object.get(key).map(text_of).transpose()
}

pub(super) fn strings(object: Node, key: &str) -> Result<Option<Vec<String>>> {
    let Some(value) = object.get(key) else { return Ok(None) };
    if !value.is_array() || !value.items().all(Node::is_string) {
        return Err(must_be(value, key, "a list of strings"));
    }
    Ok(Some(value.items().filter_map(Node::as_str).map(str::to_owned).collect()))
}

pub(super) fn list<'a>(object: Node<'a>, key: &str) -> Result<impl Iterator<Item = Node<'a>> + use<'a>> {
    match object.get(key) {
        Some(value) if !value.is_array() => Err(must_be(value, key, "a list")),
        _ => Ok(object.list(key)),
    }
}

pub(super) fn name_and_text(pair: Node) -> Result<(String, String)> {
    let mut parts = pair.items().map(|part| part.as_str().map(str::to_owned));
    let both = parts.next().flatten().zip(parts.next().flatten());
    both.ok_or_else(|| mistake(pair, "expected a pair of a name and a text".into()))
}

pub(super) fn platform(object: Node) -> Result<Option<String>> {
    let name = string(object, "platform")?;
    if let Some((node, name)) = object.get("platform").zip(name.as_deref()) {
        platform_named(name).map_err(|message| mistake(node, message))?;
    }
    Ok(name)
}

pub(super) fn rule_settings(object: Node) -> Result<BTreeMap<String, RuleSetting>> {
    let mut settings = BTreeMap::new();
    let Some(rules) = object.get("rules") else { return Ok(settings) };
    if !rules.is_object() {
        return Err(must_be(rules, "rules", "an object of issue codes"));
    }
    for (key, value) in rules.members() {
        let code = key.text();
        let setting = match value.as_str() {
            Some("off") => RuleSetting::Off,
            Some("info") => RuleSetting::Info,
            Some("warning") => RuleSetting::Warning,
            Some("error") => RuleSetting::Error,
            _ => return Err(must_be(value, code, r#""off", "info", "warning" or "error""#)),
        };
        rule_to_set(code, setting).map_err(|message| mistake(key, message))?;
        settings.insert(code.to_owned(), setting);
    }
    Ok(settings)
}

pub(super) fn ignore(entry: Node) -> Result<Ignore> {
    let (codes, pointer) = (strings(entry, "codes")?, string(entry, "pointer")?);
    for code in entry.list("codes") {
        rule_to_set(code.text(), RuleSetting::Off).map_err(|message| mistake(code, message))?;
    }
    match entry.get("pointer").zip(pointer.as_deref()) {
        Some((node, text)) if !text.starts_with('/') => {
            Err(must_be(node, "pointer", "a JSON Pointer, as in `/tools/0`"))
        }
        _ => Ok(Ignore { codes, pointer }),
    }
}
