//! What must be known of each line to find the live branch. Ids are kept as digests, so the trees can be let go.

use std::ops::Range;

use crate::syntax::{Node, digest_text};

pub struct Line {
    /// Where it is in the text. Its position among the lines is its index in pointers.
    pub span: Range<usize>,
    pub kind: LineKind,
    pub(super) uuid: Option<u64>,
    pub(super) parent: Parent,
    pub(super) is_side_chain: bool,
    /// The `message.id` that the lines of one response share.
    pub response: Option<u64>,
    /// The ids of the client calls that it makes or answers.
    pub(super) calls: Vec<u64>,
    pub(super) has_server_result: bool,
    pub(super) preserved: Option<Box<Preserved>>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum LineKind {
    /// Anything sent as the user's that is no result: a prompt, a reminder, a slash command or its output.
    Prompt,
    Results,
    Response,
    /// The API's verdict, which is never sent back.
    ApiError,
    CompactBoundary,
    Damaged,
    /// Progress, titles, snapshots and the like. It may still be a link of the chain.
    Bookkeeping,
}

#[derive(Clone, Copy)]
pub(super) enum Parent {
    None,
    Uuid(u64),
    /// The layout has no `parentUuid`, as in the Agent SDK's output, or the line has lost it.
    LineBefore,
}

/// The lines that a compaction kept, and the line that they now follow.
pub(super) struct Preserved {
    pub head: u64,
    pub tail: u64,
    pub anchor: u64,
}

impl LineKind {
    pub fn is_sent(self) -> bool {
        matches!(self, Self::Prompt | Self::Results | Self::Response)
    }
}

impl Line {
    pub(super) fn read(entry: Node, span: Range<usize>) -> Self {
        let blocks = entry.get("message").unwrap_or(entry).list("content");
        let calls = blocks.clone().filter_map(|block| match block.tag()? {
            "tool_use" => id(block, "id"),
            "tool_result" => id(block, "tool_use_id"),
            _ => None,
        });
        let calls: Vec<_> = calls.collect();
        Self {
            span,
            kind: kind_of(entry, !calls.is_empty()),
            uuid: id(entry, "uuid"),
            parent: match entry.member("parentUuid") {
                Some(parent) if parent.is_null() => Parent::None,
                _ => id(entry, "parentUuid").map_or(Parent::LineBefore, Parent::Uuid),
            },
            is_side_chain: is_set(entry, "isSidechain") || entry.get("parent_tool_use_id").is_some(),
            response: entry.get("message").and_then(|message| id(message, "id")),
            calls,
            has_server_result: blocks.filter_map(Node::tag).any(|tag| tag.ends_with("_tool_result")),
            preserved: entry.at(&["compactMetadata", "preservedSegment"]).and_then(preserved),
        }
    }
}

fn kind_of(entry: Node, has_calls: bool) -> LineKind {
    let has_content = entry.at(&["message", "content"]).is_some();
    match (entry.tag(), entry.str("subtype")) {
        _ if entry.is_partial() => LineKind::Damaged,
        _ if is_set(entry, "isVirtual") => LineKind::Bookkeeping,
        _ if is_set(entry, "isApiErrorMessage") => LineKind::ApiError,
        (Some("assistant"), _) if has_content => LineKind::Response,
        (Some("user"), _) if has_content && has_calls => LineKind::Results,
        (Some("user"), _) if has_content => LineKind::Prompt,
        (Some("system"), Some("local_command")) if entry.get("content").is_some() => LineKind::Prompt,
        (Some("system"), Some("compact_boundary")) => LineKind::CompactBoundary,
        _ => LineKind::Bookkeeping,
    }
}

fn preserved(segment: Node) -> Option<Box<Preserved>> {
    let (head, tail, anchor) = (id(segment, "headUuid")?, id(segment, "tailUuid")?, id(segment, "anchorUuid")?);
    Some(Box::new(Preserved { head, tail, anchor }))
}

fn id(object: Node, key: &str) -> Option<u64> {
    object.str(key).map(digest_text)
}

fn is_set(object: Node, key: &str) -> bool {
    object.get(key).is_some_and(Node::is_true)
}
