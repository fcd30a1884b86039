//! Writes messages back to a Claude Code transcript, where each is a line that names the one before it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::splice::{Insertion, Patch, Splice};
use crate::formats::claude_code::{Branch, Line, LineKind, index_lines};
use crate::syntax::{Buffer, Node, Tree, digest_pair, digest_text};

/// What a new line takes over from the line before it.
const SESSION_KEYS: [&str; 9] =
    ["isSidechain", "userType", "cwd", "sessionId", "session_id", "version", "gitBranch", "agentId", "timestamp"];

/// Whether this is a list of messages that was put together from the lines of a transcript.
pub(super) fn is_list_of_lines(node: Node) -> bool {
    let first = node.original();
    node.is_array() && first == first.tree().root() && first.is_object() && first.tree().buffer().is_input()
}

/// Drops and adds the lines for a patch of the messages. `lifts_refusal` also drops the API errors that it ends in.
pub(super) fn write(patch: &Patch, lifts_refusal: bool, splices: &mut Vec<Splice>) {
    let buffer = patch.container.original().tree().buffer();
    let mut file = File::read(buffer);
    for message in &patch.removed {
        let position = file.position_of(*message);
        file.is_dropped[position] = true;
    }
    let live = Branch::of(&file.lines).lines;
    if lifts_refusal {
        let last_response = live.iter().copied().rfind(|&at| file.lines[at].kind == LineKind::Response);
        for at in last_response.unwrap_or(0)..file.lines.len() {
            file.is_dropped[at] |= file.lines[at].kind == LineKind::ApiError;
        }
    }
    file.drop_lines(splices);
    let mut messages = patch.container.items().peekable();
    let mut previous = None;
    for insertion in &patch.inserted {
        previous = std::iter::from_fn(|| messages.next_if(|it| it.span().end <= insertion.at)).last().or(previous);
        if let Some(previous) = previous {
            file.add_after(previous, insertion, splices);
        }
    }
    file.keep_branch_newest(&live, splices);
    file.relink(splices);
}

struct File<'a> {
    buffer: &'a Buffer<'a>,
    lines: Vec<Line>,
    /// For each line, its `uuid` and `parentUuid` as JSON.
    links: Vec<(&'a str, &'a str)>,
    is_dropped: Vec<bool>,
    /// For each line, the `uuid` of the last line added after it.
    added: Vec<Option<String>>,
    by_uuid: FxHashMap<&'a str, usize>,
}

impl<'a> File<'a> {
    fn read(buffer: &'a Buffer<'a>) -> Self {
        let (mut links, mut by_uuid) = (Vec::new(), FxHashMap::default());
        let lines = index_lines(buffer, &mut |tree, _| {
            let json = |key| tree.root().get(key).map(|value| &buffer.text()[value.span()]);
            if let Some(uuid) = json("uuid") {
                by_uuid.insert(uuid, links.len());
            }
            links.push((json("uuid").unwrap_or(""), json("parentUuid").unwrap_or("null")));
        });
        Self { buffer, is_dropped: vec![false; lines.len()], added: vec![None; lines.len()], lines, links, by_uuid }
    }

    fn position_of(&self, message: Node) -> usize {
        self.lines.partition_point(|line| line.span.end <= message.original().span().start)
    }

    /// A line with its line ending.
    fn whole(&self, at: usize) -> Range<usize> {
        let (span, text) = (&self.lines[at].span, self.buffer.text());
        span.start..text[span.end..].find('\n').map_or(text.len(), |length| span.end + length + 1)
    }

    fn drop_lines(&self, splices: &mut Vec<Splice>) {
        for at in (0..self.lines.len()).filter(|&at| self.is_dropped[at]) {
            splices.push(Splice { span: self.whole(at), text: String::new() });
        }
    }

    /// What a child of this line now follows: a line added after it, itself, or its nearest ancestor that stays.
    fn heir_of(&self, mut uuid: &'a str) -> &str {
        // A damaged file may have a cycle.
        for _ in &self.lines {
            let Some(&at) = self.by_uuid.get(uuid) else { break };
            match &self.added[at] {
                Some(added) => return added,
                None if self.is_dropped[at] => uuid = self.links[at].1,
                None => break,
            }
        }
        uuid
    }

    fn add_after(&mut self, previous: Node, insertion: &Insertion, splices: &mut Vec<Splice>) {
        let (at, entry) = (self.position_of(previous), previous.original().tree().root());
        let parent = self.heir_of(self.links[at].0);
        let uuid = uuid_from(digest_pair(digest_text(parent), digest_text(&insertion.json)));
        let mut line = String::from("{");
        if entry.member("parentUuid").is_some() {
            line.extend([r#""parentUuid":"#, parent, ","]);
        }
        for (key, value) in entry.members().filter(|(key, _)| SESSION_KEYS.iter().any(|kept| key.is(kept))) {
            line.extend([key.raw(), ":", value.raw(), ","]);
        }
        let kind = if insertion.json.starts_with(r#"{"role":"user""#) { "user" } else { "assistant" };
        line.extend([r#""type":""#, kind, r#"","message":"#, &insertion.json, r#","uuid":"#, &uuid, "}"]);
        self.put_after(at, &line, splices);
        self.added[at] = Some(uuid);
    }

    fn put_after(&self, at: usize, line: &str, splices: &mut Vec<Splice>) {
        let (text, end) = (self.buffer.text(), self.whole(at).end);
        let ending = if text[self.whole(0)].ends_with("\r\n") { "\r\n" } else { "\n" };
        let is_closed = text[..end].ends_with('\n') || self.is_dropped[at];
        splices.push(Splice { span: end..end, text: if is_closed { [line, ending] } else { [ending, line] }.concat() });
    }

    /// The newest line picks the branch. If it goes and one of an abandoned branch would take over, the last live line
    /// is written again at the end, as Claude Code itself does.
    fn keep_branch_newest(&self, live: &[usize], splices: &mut Vec<Splice>) {
        let Some(last_live) = live.iter().copied().filter(|&at| !self.is_dropped[at]).max() else { return };
        let is_sent = |&at: &usize| self.lines[at].kind.is_sent();
        let Some(newest) = (0..self.lines.len()).rfind(is_sent).filter(|&at| self.is_dropped[at]) else { return };
        let is_stray = |at: usize| is_sent(&at) && !self.is_dropped[at];
        if self.added[newest].is_none() && (last_live + 1..newest).any(is_stray) {
            self.put_after(newest, &self.buffer.text()[self.lines[last_live].span.clone()], splices);
        }
    }

    fn relink(&self, splices: &mut Vec<Splice>) {
        for (at, line) in self.lines.iter().enumerate().filter(|(at, _)| !self.is_dropped[*at]) {
            let tree = Tree::parse_within(self.buffer, line.span.clone(), Some(at));
            let kept = tree.root().at(&["compactMetadata", "preservedSegment"]);
            for (key, value) in tree.root().members().chain(kept.into_iter().flat_map(Node::members)) {
                let uuid = &self.buffer.text()[value.span()];
                let heir = match key.as_str() {
                    Some("parentUuid" | "logicalParentUuid" | "leafUuid" | "tailUuid" | "anchorUuid") => {
                        self.heir_of(uuid)
                    }
                    Some("headUuid") => self.first_kept_from(uuid),
                    _ => uuid,
                };
                if heir != uuid {
                    splices.push(Splice { span: value.span(), text: heir.to_owned() });
                }
            }
        }
    }

    fn first_kept_from(&self, uuid: &'a str) -> &'a str {
        let Some(&start) = self.by_uuid.get(uuid) else { return uuid };
        let kept = (start..self.lines.len()).find(|&at| !self.is_dropped[at] && !self.links[at].0.is_empty());
        kept.map_or(uuid, |at| self.links[at].0)
    }
}

/// A version 4 UUID as JSON. The same repair always gives the same one.
fn uuid_from(seed: u64) -> String {
    let digits = format!("{seed:016x}{:016x}", digest_pair(seed, seed));
    format!("\"{}-{}-4{}-8{}-{}\"", &digits[..8], &digits[8..12], &digits[13..16], &digits[17..20], &digits[20..])
}
