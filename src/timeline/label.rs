//! A block in a few words.

use crate::catalog::BlockKind;
use crate::conversation::Block;
use crate::report::redact::redact;
use crate::syntax::{Kind, Node};

const LABEL_CHARS: usize = 100;
/// How much of a text the redactor is shown. It is far more than a label, so that it sees whole credentials.
const WINDOW_CHARS: usize = 600;

pub(super) fn label_of(block: &Block) -> String {
    let content = block.node.get("content");
    match content.filter(|content| block.kind == BlockKind::WebSearchToolResult && content.is_array()) {
        Some(results) => match results.items().count() {
            1 => "1 result".into(),
            count => format!("{count} results"),
        },
        None if block.node.kind() == Kind::Unknown => "the text does not show what stands here".into(),
        None if block.is_call() => one_line(block.node.get("input").map_or("", input_text)),
        None => one_line(telling_text(block.node).unwrap_or_default()),
    }
}

/// Any other input is shown with its keys, by which the redactor knows a password from a word.
fn input_text(input: Node<'_>) -> &str {
    let main = ["query", "url", "code", "command"].iter().find_map(|key| input.str(key));
    main.unwrap_or(if input.is_empty() { "" } else { input.raw() })
}

fn telling_text(block: Node<'_>) -> Option<&str> {
    const KEYS: [&str; 9] =
        ["error_code", "text", "thinking", "stdout", "stderr", "url", "title", "tool_name", "content"];
    let of = |node: Node<'_>| KEYS.iter().position(|key| node.str(key).is_some_and(|text| !text.is_empty()));
    block.as_str().or_else(|| [block].into_iter().chain(block.descendants()).find_map(|node| node.str(KEYS[of(node)?])))
}

pub(super) fn one_line(text: &str) -> String {
    let window = match text.char_indices().nth(WINDOW_CHARS) {
        // Half a credential would slip past the redactor, so the cut drops the word that it falls in.
        Some((end, _)) => text[..end].trim_end_matches(|last: char| last.is_ascii_graphic() && last != ','),
        None => text,
    };
    let mut line = String::new();
    for word in redact(window).split_ascii_whitespace() {
        line.push_str(if line.is_empty() { "" } else { " " });
        line.push_str(word);
    }
    let end = line.char_indices().nth(LABEL_CHARS).map(|(end, _)| end);
    if end.is_some() || window.len() < text.len() {
        line.truncate(end.unwrap_or(line.len()));
        line.push('…');
    }
    line
}
