//! Writes a JSON value as each program would print or record it.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use turnlint::rules::examples::{Value, json};

pub const URL: &str = "https://api.anthropic.com/v1/messages";

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    Repr,
    /// `pprint`, with blocks as the SDK's objects.
    Pprint,
    Node,
}

fn single_quoted(text: &str) -> String {
    format!("'{}'", text.replace('\\', "\\\\").replace('\'', "\\'").replace('\n', "\\n").replace('\r', "\\r"))
}

pub fn dump(value: &Value, style: Style) -> String {
    let separator = if style == Style::Repr { ", " } else { ",\n  " };
    let is_name =
        |key: &str| key.starts_with(char::is_alphabetic) && key.chars().all(|it| it.is_alphanumeric() || it == '_');
    match (value, style) {
        (Value::String(text), Style::Pprint | Style::Node) if text.contains(' ') => {
            let parts: Vec<_> = text.split_inclusive(' ').map(single_quoted).collect();
            if style == Style::Node { parts.join(" +\n  ") } else { format!("({})", parts.join("\n  ")) }
        }
        (Value::String(text), _) => single_quoted(text),
        (Value::Array(items), _) => {
            format!("[{}]", items.iter().map(|item| dump(item, style)).collect::<Vec<_>>().join(separator))
        }
        (Value::Object(members), _) => {
            let is_model = style == Style::Pprint
                && members.contains_key("type")
                && members.iter().all(|(key, value)| is_name(key) && !value.is_null());
            let member = |(key, value): (&String, &Value)| match style {
                _ if is_model => format!("{key}={}", dump(value, style)),
                Style::Node if is_name(key) => format!("{key}: {}", dump(value, style)),
                _ => format!("{}: {}", single_quoted(key), dump(value, style)),
            };
            let members = members.iter().map(member).collect::<Vec<_>>().join(separator);
            if is_model { format!("Block({members}, cache_hint=None)") } else { format!("{{{members}}}") }
        }
        (Value::Null, Style::Repr | Style::Pprint) => "None".into(),
        (Value::Bool(flag), Style::Repr | Style::Pprint) => if *flag { "True" } else { "False" }.into(),
        _ => value.to_string(),
    }
}

/// Block style, with long strings folded as PyYAML folds them.
pub fn yaml(value: &Value, indent: usize) -> String {
    let margin = format!("\n{}", " ".repeat(indent));
    match value {
        Value::Object(members) if !members.is_empty() => members
            .iter()
            .map(|(key, value)| format!("{margin}{}: {}", yaml_key(key), yaml(value, indent + 2)))
            .collect(),
        Value::Array(items) if !items.is_empty() => {
            items.iter().map(|item| format!("{margin}- {}", yaml(item, indent + 2))).collect()
        }
        Value::String(text) if text.contains('\n') => format!("|+{margin}{}", text.trim_end().replace('\n', &margin)),
        Value::String(text) => format!("'{}'", text.replace('\'', "''").replace("e t", &format!("e{margin}t"))),
        _ => value.to_string(),
    }
}

fn yaml_key(key: &str) -> String {
    if key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') { key.into() } else { json!(key).to_string() }
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let header = [0x1f, 0x8b, 8, 8, 0, 0, 0, 0, 0, 3, b'a', 0];
    let size = (bytes.len() as u32).to_le_bytes();
    [&header[..], &miniz_oxide::deflate::compress_to_vec(bytes, 1), &[0; 4], &size].concat()
}

pub fn base64(bytes: &[u8]) -> String {
    STANDARD.encode(bytes)
}

pub fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(u16::to_le_bytes).collect()
}

/// A body as it goes over HTTP.
pub fn wire(body: &Value) -> String {
    body.as_str().map_or_else(|| body.to_string(), str::to_owned)
}
