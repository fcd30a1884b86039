//! What the word under the cursor means.

use serde::Serialize;

use super::cursor::Cursor;
use super::spot::{Spot, visit_spot};
use super::{links, terms};
use crate::catalog;
use crate::report::Range;

#[derive(Debug, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Hover {
    /// It holds no text of the document's.
    pub markdown: String,
    pub range: Range,
}

pub fn hover(document: &str, offset: usize) -> Option<Hover> {
    let cursor = Cursor::new(document, offset);
    if cursor.span.is_empty() {
        return None;
    }
    let mut of_spot = None;
    let is_ours = visit_spot(cursor.text, cursor.span.start, &mut |spot, _| of_spot = describe_spot(spot));
    if !is_ours {
        return None;
    }
    let markdown = describe_term(cursor.word(), cursor.label()).or_else(|| links::describe(&cursor)).or(of_spot)?;
    Some(Hover { markdown, range: cursor.range(&cursor.span) })
}

/// Names that are also everyday words count only under their own key.
fn describe_term(word: &str, label: &str) -> Option<String> {
    let labelled = match label {
        "stop_reason" => catalog::stop_reason(word).map(|reason| reason.meaning.into()),
        "error_code" => catalog::in_band_error(word).map(terms::in_band_error),
        "type" => catalog::http_error(word).map(|error| format!("HTTP {}. {}", error.status, error.meaning)),
        _ => None,
    };
    labelled
        .or_else(|| catalog::tool_version(word).filter(|_| word.contains('_')).map(terms::tool))
        .or_else(|| catalog::beta(word).map(terms::beta))
        .or_else(|| catalog::model(word).map(terms::model))
}

fn describe_spot(spot: &Spot) -> Option<String> {
    if spot.is_key {
        return spot.layout.field(spot.key).map(terms::field);
    }
    let is_known_tag = spot.key == spot.layout.tag_key && !spot.layout.fields.is_empty();
    is_known_tag.then(|| terms::variant(spot.layout.fields))
}
