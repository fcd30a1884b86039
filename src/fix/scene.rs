//! One exchange, as fixes see it: what may be edited, and what an edit would disturb.

use std::cell::Cell;

use super::Fix;
use super::claude_code::is_list_of_lines;
use super::edit::{Action, Handle, UNASSESSED};
use super::thinking::Thinking;
use crate::conversation::{Block, Conversation, Role};
use crate::report::Grade;
use crate::rules::Finding;
use crate::syntax::{Kind, Node};

const RECORDED: &str = "a recorded response is never edited";
const DAMAGED: &str = "the text is damaged or leaves something out here";
const ONE_WAY: &str = "this form cannot be written back; save the request as JSON and fix that";

/// Settles the grade of each fix on offer, or declines it, by what it would do to this exchange.
pub fn assess(conversation: &Conversation, findings: &mut [Finding]) {
    let mut fixes = findings.iter_mut().filter_map(|finding| finding.fix.as_mut()).peekable();
    if fixes.peek().is_some() {
        let scene = Scene::new(conversation);
        fixes.filter(|fix| fix.declined == Some(UNASSESSED)).for_each(|fix| fix.declined = scene.grade(fix).err());
    }
}

pub(super) struct Scene<'a> {
    pub conversation: &'a Conversation<'a>,
    /// All that may be edited: the request and its headers.
    pub parts: [Option<Node<'a>>; 2],
    pub thinking: Thinking<'a>,
    /// For each turn, how many of its blocks are neither blank nor thinking.
    substance: Vec<u32>,
    /// The tree last found to be writable. Finding that out can take a pass over its text.
    writable: Cell<usize>,
}

impl<'a> Scene<'a> {
    pub fn new(conversation: &'a Conversation<'a>) -> Self {
        let mut substance = vec![0; conversation.turns.len()];
        for block in conversation.sent_blocks() {
            substance[block.turn as usize] += u32::from(has_substance(block));
        }
        Self {
            conversation,
            parts: [conversation.subject.map(|subject| subject.node()), conversation.envelope.headers],
            thinking: Thinking::of(conversation),
            substance,
            writable: Cell::new(0),
        }
    }

    /// The node, if it is one that may be edited.
    pub fn resolve(&self, handle: Handle) -> Option<Node<'a>> {
        self.parts
            .iter()
            .flatten()
            .filter(|part| Handle::of(**part).tree == handle.tree)
            .find_map(|part| part.tree().node_at(handle.start).filter(|node| part.contains(*node)))
    }

    pub fn is_in_history(&self, node: Node) -> bool {
        self.conversation.body.messages.is_some_and(|messages| messages.contains(node))
    }

    /// The position in `Conversation::blocks` of this node, if it is a block of the request.
    pub fn block_position(&self, node: Node<'a>) -> Option<usize> {
        let blocks = self.conversation.sent_blocks();
        let position = blocks.partition_point(|block| block.node.span().start < node.span().start);
        (blocks.get(position)?.node == node).then_some(position)
    }

    /// The position of the message that is or holds this node.
    pub fn message_position(&self, node: Node<'a>) -> Option<usize> {
        let messages = &self.conversation.messages;
        let position = messages.partition_point(|message| message.node.span().end <= node.span().start);
        messages.get(position)?.node.contains(node).then_some(position)
    }

    /// Whether a user turn can go without trace, since the assistant was in the middle of its server calls.
    pub fn interrupts_server_calls(&self, turn: usize) -> bool {
        let before = turn.checked_sub(1).map(|before| self.conversation.blocks_in(&self.conversation.turns[before]));
        before.and_then(<[Block]>::last).is_some_and(|last| {
            last.kind.is_server_result() || last.is_call() && last.kind != crate::catalog::BlockKind::ToolUse
        })
    }

    fn grade(&self, fix: &mut Fix) -> Result<(), &'static str> {
        for (handle, action) in fix.edits.iter().filter(|(_, action)| !matches!(action, Action::Rely)) {
            let target = self.resolve(*handle).ok_or(RECORDED)?;
            self.check_writable(target, action)?;
            if !self.thinking.disturbed_by(self, target, action, fix).is_empty() || self.guts_turn(target, action) {
                fix.grade = Grade::Unsafe;
            }
        }
        Ok(())
    }

    fn check_writable(&self, target: Node<'a>, action: &Action) -> Result<(), &'static str> {
        if action.takes_away() && self.parts.contains(&Some(target)) {
            return Err("it would remove all that was given");
        }
        let site = if action.takes_away() { target.parent().unwrap_or(target) } else { target };
        let original = site.original();
        let is_whole_line = action.takes_away() && target.is_string() && site.parent().is_some_and(is_list_of_lines);
        if is_list_of_lines(site) || is_whole_line {
            return if target.kind() == Kind::Unknown { Err(DAMAGED) } else { Ok(()) };
        }
        if site.is_partial() || target.is_partial() || original.tree().error().is_some() {
            return Err(DAMAGED);
        }
        if site != original && site.raw() != original.raw() {
            return Err(ONE_WAY);
        }
        let tree = Handle::of(original).tree;
        if self.writable.get() != tree && !original.tree().buffer().can_write_back(original.tree().root().span()) {
            return Err(ONE_WAY);
        }
        self.writable.set(tree);
        Ok(())
    }

    /// Whether the removal leaves a turn that needs a placeholder, or nothing after its thinking.
    fn guts_turn(&self, target: Node<'a>, action: &Action) -> bool {
        let Some(position) = self.block_position(target).filter(|_| action.takes_away()) else { return false };
        let block = &self.conversation.blocks[position];
        let turn = block.turn as usize;
        if self.substance[turn] > u32::from(has_substance(block)) {
            return false;
        }
        match block.role {
            Role::User => !self.interrupts_server_calls(turn),
            _ => !self.thinking.of_turn(block.turn).is_empty(),
        }
    }
}

fn has_substance(block: &Block) -> bool {
    !block.is_thinking() && !block.text().is_some_and(Node::is_blank)
}
