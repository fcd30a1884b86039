//! What is remembered of a returned block.

use super::Block;
use crate::catalog::BlockKind;
use crate::syntax::{Node, digest_bytes, digest_pair};

/// Digests of a block's parts, blind to differences that are harmless.
#[derive(Clone, Copy)]
pub struct Fingerprint {
    /// What names the block: its id, its signature, or its text.
    pub identity: u64,
    /// A call's name and input, a result's content, or the words of a text or thinking block.
    pub content: u64,
    /// The encrypted values within it, which must come back untouched.
    pub opaque: u64,
    pub has_citations: bool,
    pub from_code: bool,
    /// Text or thinking with no words, which a client may drop or fill.
    pub is_blank: bool,
}

impl Fingerprint {
    pub fn of(block: &Block) -> Self {
        let node = block.node;
        let digest_of = |key| node.get(key).map_or(0, Node::digest);
        let (class, name, content) = match block.kind {
            BlockKind::Text => (0, None, block.text().map_or(0, digest_words)),
            BlockKind::Thinking => (1, node.get("signature"), node.get("thinking").map_or(0, digest_words)),
            BlockKind::RedactedThinking => (1, node.get("data"), 0),
            _ if block.is_call() => (2, node.get("id"), digest_pair(digest_of("name"), digest_of("input"))),
            _ if block.is_result() => (3, node.get("tool_use_id"), node.get("content").map_or(0, digest_result)),
            other => (4 + other as u64, None, 0),
        };
        Self {
            identity: digest_pair(class, name.map_or(content, Node::digest)),
            content: digest_pair(class, content),
            opaque: digest_opaque(node),
            has_citations: node.list("citations").next().is_some(),
            from_code: block.code_caller().is_some(),
            is_blank: block.text().or_else(|| node.get("thinking")).is_some_and(Node::is_blank),
        }
    }
}

/// Recorders rewrite typographic punctuation, so it does not count.
fn digest_words(text: Node) -> u64 {
    let mut rest = text.text().as_bytes();
    let (mut words, mut length) = (vec![0; rest.len()], 0);
    loop {
        rest = match rest {
            [] => return digest_bytes(&words[..length]),
            // U+00A0 to U+00BF, U+2000 to U+2BFF, and U+FE00 to U+FFFF.
            [0xc2, 0xa0..=0xbf, rest @ ..] | [0xe2, 0x80..=0xaf, _, rest @ ..] | [0xef, 0xb8..=0xbf, _, rest @ ..] => {
                rest
            }
            [byte, rest @ ..] => {
                words[length] = *byte;
                length += usize::from(!byte.is_ascii_punctuation());
                rest
            }
        };
    }
}

/// The strings of a result that say something: SDKs add and drop the rest freely.
fn digest_result(content: Node) -> u64 {
    const TELLING: [&str; 8] = ["url", "stdout", "stderr", "text", "data", "tool_name", "error_code", "file_id"];
    let values = content.descendants().flat_map(Node::members).filter(|(key, _)| TELLING.iter().any(|it| key.is(it)));
    let texts = values.map(|(_, value)| value).chain([content]).filter(|value| value.is_string());
    texts.map(digest_words).fold(0, u64::wrapping_add)
}

fn digest_opaque(block: Node) -> u64 {
    let is_opaque = |key: Node| key.as_str().is_some_and(|key| key.starts_with("encrypted_"));
    let members =
        block.descendants().flat_map(Node::members).filter(|(key, value)| is_opaque(*key) && value.is_string());
    members.map(|(_, value)| value.digest()).fold(0, u64::wrapping_add)
}

/// The start of the longest text, unless it is too short to tell one response from another.
pub(super) fn probe(blocks: &[Block]) -> String {
    let longest = blocks.iter().filter_map(Block::text).max_by_key(|text| text.raw().len()).and_then(Node::as_str);
    let start: String = longest.unwrap_or_default().trim_ascii().chars().take(48).collect();
    if start.len() < 16 { String::new() } else { start }
}
