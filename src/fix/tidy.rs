//! Deals with what a pass's fixes cause, so that no rule has to.

use rustc_hash::FxHashMap;

use super::edit::{Action, Edit, Frame};
use super::scene::Scene;
use super::{Fix, PLACEHOLDER};
use crate::catalog::BlockKind;
use crate::conversation::{Block, Role};
use crate::syntax::Node;

pub(super) struct Tidy<'a, 's> {
    scene: &'s Scene<'a>,
    blocks: &'a [Block<'a>],
    edits: Vec<Edit<'a>>,
    fates: Vec<Fate>,
    /// For each message, whether blocks are put into it.
    is_filled: Vec<bool>,
    /// For each thinking block, how many more edits invalidate it than the one before.
    staleness: Vec<i32>,
    /// What was done, once for each time.
    effects: Vec<&'static str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Stays,
    Moves,
    Goes,
}

impl<'a, 's> Tidy<'a, 's> {
    pub fn new(scene: &'s Scene<'a>) -> Self {
        let blocks = scene.conversation.sent_blocks();
        Self {
            scene,
            blocks,
            edits: Vec::new(),
            fates: vec![Fate::Stays; blocks.len()],
            is_filled: vec![false; scene.conversation.messages.len()],
            staleness: vec![0; scene.thinking.blocks.len() + 1],
            effects: Vec::new(),
        }
    }

    /// Takes an edit that is going to be made.
    pub fn add(&mut self, edit: Edit<'a>, fix: &Fix) {
        let stale = self.scene.thinking.disturbed_by(self.scene, edit.target, &edit.action, fix);
        self.staleness[stale.start] += 1;
        self.staleness[stale.end] -= 1;
        match (self.scene.block_position(edit.target), &edit.action) {
            (_, Action::Rely) => return,
            (Some(position), Action::Remove) => return self.fates[position] = Fate::Goes,
            (Some(position), Action::Lift) => return self.fates[position] = Fate::Moves,
            (_, Action::Insert(..) | Action::Replace(_)) => {
                let message = self.scene.message_position(edit.target);
                if let Some(message) =
                    message.filter(|&it| self.scene.conversation.messages[it].content == Some(edit.target))
                {
                    self.is_filled[message] = true;
                }
            }
            _ => {}
        }
        self.edits.push(edit);
    }

    /// All the edits, with those that they call for, and a phrase for each of the latter.
    pub fn finish(mut self) -> (Vec<Edit<'a>>, Vec<&'static str>) {
        self.drop_stale_thinking();
        self.detach_nested_calls();
        self.drop_baseless_citations();
        self.keep_breakpoints();
        self.remove_blocks();
        (self.edits, self.effects)
    }

    fn cause(&mut self, target: Node<'a>, action: Action, effect: &'static str) {
        self.edits.push(Edit { target, action });
        self.effects.push(effect);
    }

    fn drop_stale_thinking(&mut self) {
        for (position, turn) in self.scene.conversation.sent_turns().iter().enumerate() {
            let blocks = turn.blocks.start as usize..turn.blocks.end as usize;
            let last = blocks.clone().rfind(|&block| self.fates[block] == Fate::Stays);
            let is_filled = turn.messages.clone().any(|message| self.is_filled[message as usize]);
            if last.is_some_and(|last| last + 1 < blocks.end && self.blocks[last].is_thinking()) && !is_filled {
                let own = self.scene.thinking.of_turn(position as u32);
                self.staleness[own.start] += 1;
                self.staleness[own.end] -= 1;
            }
        }
        let mut invalidations = 0;
        let thinking = self.blocks.iter().zip(&mut self.fates).filter(|(block, _)| block.is_thinking());
        for ((_, fate), more) in thinking.zip(&self.staleness) {
            invalidations += more;
            if invalidations > 0 && *fate == Fate::Stays {
                *fate = Fate::Goes;
                self.effects.push("Dropped a thinking block that the edits invalidate");
            }
        }
    }

    /// A call that code made is kept, as a direct one, when that code run goes.
    fn detach_nested_calls(&mut self) {
        let mut by_id = FxHashMap::default();
        for (position, block) in self.blocks.iter().enumerate() {
            if let Some(id) = block.node.str("id") {
                by_id.insert(id, position);
            }
            let Some(caller) = block.code_caller().filter(|_| self.fates[position] == Fate::Stays) else { continue };
            let parent = caller.str("tool_id").and_then(|id| by_id.get(id));
            if parent.is_some_and(|&parent| self.fates[parent] == Fate::Goes && !self.is_copy_of_kept(parent)) {
                self.cause(caller, Action::Remove, "Dropped the `caller` of a block whose code run was removed");
            }
        }
    }

    /// Whether a call that goes only repeats an earlier one, which takes its place.
    fn is_copy_of_kept(&self, position: usize) -> bool {
        let conversation = self.scene.conversation;
        let twin = conversation.call_at(&self.blocks[position]).and_then(|call| conversation.namesake_of(call));
        twin.and_then(|twin| self.scene.block_position(twin.block.node)).is_some_and(|it| self.fates[it] != Fate::Goes)
    }

    fn drop_baseless_citations(&mut self) {
        // How many results with each URL remain. A URL that was never seen is not this pass's doing.
        let mut remaining: FxHashMap<&str, usize> = FxHashMap::default();
        let mut lost_a_document = false;
        for (position, block) in self.blocks.iter().enumerate() {
            let is_kept = self.fates[position] != Fate::Goes;
            for url in block.node.list("content").filter_map(|hit| hit.str("url")) {
                *remaining.entry(url).or_default() += usize::from(is_kept);
            }
            lost_a_document |= !is_kept
                && block.kind == BlockKind::WebFetchToolResult
                && block.node.at(&["content", "content"]).is_some();
            let Some(citations) = block.node.get("citations").filter(|_| self.fates[position] == Fate::Stays) else {
                continue;
            };
            let is_baseless = |citation: &Node| {
                citation.str("url").is_some_and(|url| remaining.get(url) == Some(&0))
                    || lost_a_document && citation.get("document_index").is_some()
            };
            let baseless: Vec<_> = citations.items().filter(is_baseless).collect();
            let is_all = !baseless.is_empty() && baseless.len() == citations.items().count();
            for node in if is_all { vec![citations] } else { baseless } {
                self.cause(node, Action::Remove, "Dropped citations of a result that was removed");
            }
        }
    }

    /// The breakpoint of a block that goes moves to the nearest block before it that can carry one.
    fn keep_breakpoints(&mut self) {
        let mut carrier: Option<Node> = None;
        for (position, block) in self.blocks.iter().enumerate() {
            let breakpoint = block.node.get("cache_control");
            match (self.fates[position], breakpoint) {
                (Fate::Stays, Some(_)) => carrier = None,
                (Fate::Stays, None) if can_carry_breakpoint(block) => carrier = Some(block.node),
                (Fate::Goes, Some(breakpoint)) => {
                    let Some(node) = carrier.take() else { continue };
                    let json = breakpoint.raw().to_owned();
                    let action = if node.is_string() {
                        Action::Replace(format!(r#"[{{"type":"text","text":{},"cache_control":{json}}}]"#, node.raw()))
                    } else {
                        Action::Insert(node.span().end, Frame::Member("cache_control"), json)
                    };
                    let is_rewritten = self.scene.message_position(node).is_some_and(|message| self.is_filled[message]);
                    if !(node.is_string() && is_rewritten) {
                        self.cause(node, action, "Moved a cache breakpoint off a block that was removed");
                    }
                }
                _ => {}
            }
        }
    }

    /// Takes out the blocks that go, and the messages that they leave empty.
    fn remove_blocks(&mut self) {
        let conversation = self.scene.conversation;
        for (position, turn) in conversation.sent_turns().iter().enumerate() {
            let blocks = turn.blocks.start as usize..turn.blocks.end as usize;
            let messages = turn.messages.start as usize..turn.messages.end as usize;
            if messages.is_empty() || conversation.body.messages.is_none() {
                self.remove_from(blocks);
                continue;
            }
            let mut needs_placeholder = turn.role == Role::User
                && !self.fates[blocks.clone()].contains(&Fate::Stays)
                && !self.is_filled[messages.clone()].contains(&true)
                && !self.scene.interrupts_server_calls(position);
            for index in messages {
                let message = &conversation.messages[index];
                let end = conversation.messages.get(index + 1).map_or(blocks.end, |next| next.first_block as usize);
                let own = message.first_block as usize..end;
                if own.is_empty() || self.is_filled[index] || self.fates[own.clone()].contains(&Fate::Stays) {
                    self.remove_from(own);
                } else if let Some(content) = message.content.filter(|_| std::mem::take(&mut needs_placeholder)) {
                    let placeholder = Action::Replace(["[", PLACEHOLDER, "]"].concat());
                    self.cause(content, placeholder, "Put a placeholder in a user message that was left empty");
                } else {
                    self.cause(message.node, Action::Remove, "Removed a message that was left empty");
                }
            }
        }
    }

    fn remove_from(&mut self, blocks: std::ops::Range<usize>) {
        for position in blocks.filter(|&position| self.fates[position] != Fate::Stays) {
            self.edits.push(Edit { target: self.blocks[position].node, action: Action::Lift });
        }
    }
}

fn can_carry_breakpoint(block: &Block) -> bool {
    let takes_one =
        block.is_call() || block.is_result() || matches!(block.kind, BlockKind::Image | BlockKind::Document);
    (takes_one || block.text().is_some_and(|text| !text.is_blank())) && block.node.member("cache_control").is_none()
}
