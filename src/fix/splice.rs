//! Tree edits to the smallest edits of the input's text.

use std::ops::Range;

use super::claude_code::is_list_of_lines;
use super::edit::{Action, Edit, Frame};
use super::layout::{Layout, children};
use super::text_block;
use crate::conversation::Role;
use crate::order::ordered;
use crate::syntax::Node;

/// New text for a span of the input.
pub(crate) struct Splice {
    pub span: Range<usize>,
    pub text: String,
}

/// A child to add to a container, before the first one that starts at or after `at`.
pub(super) struct Insertion {
    pub at: usize,
    pub frame: Frame,
    pub json: String,
}

/// All that is taken from and added to one container, each in the order of the text.
pub(super) struct Patch<'a> {
    pub container: Node<'a>,
    pub removed: Vec<Node<'a>>,
    pub inserted: Vec<Insertion>,
}

/// Writes replacements at once, and gathers the other edits by their container.
pub(super) fn gather<'a>(edits: Vec<Edit<'a>>, splices: &mut Vec<Splice>) -> Vec<Patch<'a>> {
    let mut changes = Vec::new();
    for Edit { target, action } in edits {
        match action {
            Action::Replace(json) => replace(target.original(), &json, splices),
            Action::Insert(at, frame, json) => changes.push((target, at, Err(Insertion { at, frame, json }))),
            // A message's string is both its list of blocks and the one block in that list.
            Action::Lift if target.is_string() => changes.push((target, target.span().start, Ok(target))),
            _ => changes.push((target.parent().unwrap_or(target), target.span().start, Ok(target))),
        }
    }
    let mut patches: Vec<Patch> = Vec::new();
    for (container, _, change) in
        ordered(changes, &|(container, at, _)| (container.span().start as u64) << 32 | *at as u64)
    {
        if patches.last().is_none_or(|patch| patch.container != container) {
            patches.push(Patch::of(container));
        }
        let last = patches.len() - 1;
        match change {
            Ok(child) => patches[last].removed.push(child),
            Err(insertion) => patches[last].insert(insertion),
        }
    }
    for insertion in patches.iter_mut().flat_map(|patch| &mut patch.inserted) {
        if let Frame::Message(role) = insertion.frame {
            let role = if role == Role::User { "user" } else { "assistant" };
            insertion.json = format!(r#"{{"role":"{role}","content":[{}]}}"#, insertion.json);
        }
    }
    patches
}

impl<'a> Patch<'a> {
    pub fn of(container: Node<'a>) -> Self {
        Self { container, removed: Vec::new(), inserted: Vec::new() }
    }

    fn insert(&mut self, insertion: Insertion) {
        let shares_message = |last: &&mut Insertion| {
            !is_list_of_lines(self.container)
                && matches!(last.frame, Frame::Message(_))
                && (last.frame, last.at) == (insertion.frame, insertion.at)
        };
        match self.inserted.last_mut().filter(shares_message) {
            Some(last) => last.json.extend([",", &insertion.json]),
            None => self.inserted.push(insertion),
        }
    }

    pub fn write(&self, splices: &mut Vec<Splice>) {
        let original = self.container.original();
        if self.container.is_string() || self.container.is_empty() {
            return replace(original, &self.rewritten(), splices);
        }
        let (layout, text) = (Layout::of(original), original.tree().buffer().text());
        let separator = layout.separator();
        let mut inserted = self.inserted.iter().peekable();
        let mut removed = self.removed.iter().peekable();
        // The container may be a copy, whose children stand in the same order as the original's.
        let pairs = children(self.container).zip(children(original));
        let (mut run, mut kept_end, mut all): (Vec<Range<usize>>, _, Option<Range<usize>>) = (Vec::new(), None, None);
        for ((_, child), (key, value)) in pairs {
            let span = key.unwrap_or(value).span().start..value.span().end;
            all = Some(all.map_or(span.start, |all| all.start)..span.end);
            if std::iter::from_fn(|| removed.next_if(|node| **node == child)).count() > 0 {
                run.push(span);
                continue;
            }
            for gone in run.drain(..) {
                write(original, gone.start..past_comma(text, gone.end, span.start), String::new(), splices);
            }
            while let Some(insertion) = inserted.next_if(|insertion| insertion.at <= child.span().start) {
                write(original, span.start..span.start, insertion.text(&layout) + &separator, splices);
            }
            kept_end = Some(span.end);
        }
        let Some(all) = all else { return };
        let added: String = inserted.flat_map(|insertion| [separator.clone(), insertion.text(&layout)]).collect();
        match (kept_end, added.strip_prefix(&separator)) {
            (Some(start), _) => write(original, start..all.end, added, splices),
            (None, Some(added)) => write(original, all, added.to_owned(), splices),
            (None, None) => write(original, original.span().start + 1..original.span().end - 1, added, splices),
        }
    }

    /// The whole new value of an empty container, or of a string that becomes a list of blocks.
    fn rewritten(&self) -> String {
        let is_before = |insertion: &Insertion| insertion.at <= self.container.span().start;
        let mut parts: Vec<_> =
            self.inserted.iter().map(|insertion| insertion.text(&Layout::of(self.container))).collect();
        if self.container.is_string() && self.removed.is_empty() && !self.container.is_blank() {
            parts.insert(self.inserted.partition_point(is_before), text_block(self.container.raw()));
        }
        let (open, close) = if self.container.is_object() { ("{", "}") } else { ("[", "]") };
        [open, &parts.join(","), close].concat()
    }
}

impl Insertion {
    fn text(&self, layout: &Layout) -> String {
        layout.child(if let Frame::Member(key) = self.frame { Some(key) } else { None }, &self.json)
    }
}

/// Where the comma and blank space after a child end, so that a comment on the next child stays.
fn past_comma(text: &str, child_end: usize, limit: usize) -> usize {
    match text[child_end..limit].trim_ascii_start().strip_prefix(',') {
        Some(rest) => limit - rest.trim_ascii_start().len(),
        None => limit,
    }
}

fn replace(node: Node, json: &str, splices: &mut Vec<Splice>) {
    write(node, node.span(), Layout::of(node.parent().unwrap_or(node)).child(None, json), splices);
}

fn write(within: Node, span: Range<usize>, text: String, splices: &mut Vec<Splice>) {
    if !span.is_empty() || !text.is_empty() {
        let (span, text) = within.tree().buffer().write_back(span, text);
        splices.push(Splice { span, text });
    }
}

/// In the order of the text, without those that lie within another: an edit inside a block that goes is moot.
pub(super) fn in_order(splices: Vec<Splice>) -> Vec<Splice> {
    let key = |Splice { span, .. }: &Splice| (span.start as u64) << 32 | u64::from((span.len() as u32).wrapping_neg());
    let mut splices = ordered(splices, &key);
    let mut end = 0;
    splices.retain(|splice| {
        let is_clear = splice.span.start >= end;
        end = end.max(splice.span.end);
        is_clear
    });
    splices
}

pub(super) fn apply(text: &str, splices: &[Splice]) -> String {
    let mut output = String::with_capacity(text.len() + splices.iter().map(|it| it.text.len()).sum::<usize>());
    let mut copied = 0;
    for splice in splices {
        output.push_str(&text[copied..splice.span.start]);
        output.push_str(&splice.text);
        copied = splice.span.end;
    }
    output + &text[copied..]
}
