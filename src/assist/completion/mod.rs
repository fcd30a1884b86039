//! What may be typed at the cursor.
//!
//! The half-typed token is replaced with an empty string, so that the parser gives it a node like any other.

mod keys;
mod values;

use serde::Serialize;

use super::cursor::Cursor;
use super::spot::visit_spot;
use crate::catalog;
use crate::report::Range;

const STAND_IN: &str = "\"\"";

#[derive(Debug, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Completions {
    /// The text that a suggestion replaces.
    pub range: Range,
    /// The likeliest first.
    pub suggestions: Vec<Suggestion>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Suggestion {
    pub label: String,
    pub kind: SuggestionKind,
    pub markdown: String,
    /// The text to put before the cursor.
    pub before: String,
    /// The text to put after it.
    pub after: String,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum SuggestionKind {
    Key,
    Value,
    /// An object with its required fields.
    Object,
}

impl Suggestion {
    /// A value that is written as its label reads.
    fn bare(label: &str, markdown: String) -> Self {
        Self { label: label.into(), kind: SuggestionKind::Value, markdown, before: label.into(), after: String::new() }
    }

    fn string(label: &str, markdown: String) -> Self {
        Self { before: format!("\"{label}\""), ..Self::bare(label, markdown) }
    }
}

pub fn complete(document: &str, offset: usize) -> Option<Completions> {
    let cursor = Cursor::new(document, offset);
    let mut suggestions = in_header(&cursor);
    if !suggestions.is_empty() {
        return Some(Completions { range: cursor.range(&cursor.span), suggestions });
    }

    let token = cursor.token()?;
    let (before, after) = (&cursor.text[..token.start], &cursor.text[token.end..]);
    let touches_a_value = before.trim_end_matches(' ').ends_with(['"', '}', ']']) || after.starts_with(['"', '{', '[']);
    if touches_a_value {
        return None;
    }
    visit_spot(&[before, STAND_IN, after].concat(), token.start, &mut |spot, conversation| {
        if !spot.node.is("") {
            return;
        }
        suggestions = match spot.is_key {
            true => keys::suggest(spot, after.trim_ascii_start().starts_with(':')),
            false => values::suggest(spot, conversation, token.len() > cursor.span.len()),
        };
    });
    if matches!(after.trim_ascii_start().as_bytes(), [b'"' | b'{', ..]) {
        suggestions.iter_mut().for_each(|suggestion| suggestion.after.push(','));
    }
    (!suggestions.is_empty()).then(|| Completions { range: cursor.range(&token), suggestions })
}

/// Header values are words inside a string, which may hold several.
fn in_header(cursor: &Cursor) -> Vec<Suggestion> {
    let lead = cursor.text[..cursor.span.start].trim_end_matches(' ');
    let has_left_value = match cursor.token() {
        Some(token) if token == cursor.span => true,
        _ => lead.strip_suffix('"').is_some_and(|lead| !lead.trim_ascii_end().ends_with([':', '['])),
    };
    let header = if has_left_value { "" } else { cursor.list_label(|item| catalog::beta(item).is_some()) };
    match header.to_ascii_lowercase().as_str() {
        "anthropic-beta" => values::betas(Suggestion::bare),
        "anthropic-version" => values::listed(catalog::API_VERSIONS, Suggestion::bare),
        _ => Vec::new(),
    }
}
