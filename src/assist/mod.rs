//! What an editor shows at the cursor: hover text, completions and links. The text may be half typed.
//!
//! Offsets given and returned count UTF-16 units, as a report's do.

mod completion;
mod cursor;
mod hover;
mod links;
mod spot;
mod survey;
mod terms;

pub use completion::{Completions, Suggestion, SuggestionKind, complete};
pub use hover::{Hover, hover};
pub use links::{Links, links};

use crate::catalog::TOOL_VERSIONS;

/// Whether a `type` can only be that of a server tool: a dated version, known or not, or a known tool search alias.
///
/// Other APIs have `web_search` and `mcp_toolset` too, so those prove nothing.
pub fn is_server_tool_type(tag: &str) -> bool {
    let mut server_tags = TOOL_VERSIONS.iter().filter(|version| version.family.is_server()).map(|version| version.tag);
    match without_date(tag) {
        Some(stem) => server_tags.any(|known| without_date(known) == Some(stem)),
        None => tag.starts_with("tool_search_tool_") && server_tags.any(|known| known == tag),
    }
}

fn without_date(tag: &str) -> Option<&str> {
    let stem = tag.trim_end_matches(|last: char| last.is_ascii_digit()).strip_suffix('_')?;
    (stem.len() + 1 < tag.len()).then_some(stem)
}
