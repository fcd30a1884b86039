//! Which thinking blocks an edit invalidates.
//!
//! Some models bind a thinking block to all that came before it. Every model wants the thinking of one turn either as
//! it was, with the same blocks between, or not at all.

use std::ops::Range;

use super::Fix;
use super::edit::{Action, Frame};
use super::scene::Scene;
use crate::catalog::PrefixCheck;
use crate::conversation::{Block, Conversation};
use crate::syntax::Node;

pub(super) struct Thinking<'a> {
    /// The request's thinking blocks. Ranges index these.
    pub blocks: Vec<&'a Block<'a>>,
    is_bound: bool,
}

impl<'a> Thinking<'a> {
    pub fn of(conversation: &'a Conversation<'a>) -> Self {
        let on_mismatch =
            conversation.body.thinking.and_then(|it| it.at(&["block_binding", "prefix_mismatch_behavior"]));
        Self {
            blocks: conversation.sent_blocks().iter().filter(|block| block.is_thinking()).collect(),
            is_bound: conversation.envelope.model.is_none_or(|model| model.prefix_check != PrefixCheck::NotRun)
                && !on_mismatch.is_some_and(|behavior| behavior.is("drop_block")),
        }
    }

    pub fn of_turn(&self, turn: u32) -> Range<usize> {
        let count_before = |turn| self.blocks.partition_point(|block| block.turn < turn);
        count_before(turn)..count_before(turn + 1)
    }

    /// The blocks that must go if this edit is made.
    pub fn disturbed_by(&self, scene: &Scene<'a>, target: Node<'a>, action: &Action, fix: &Fix) -> Range<usize> {
        let Range { start, end } = self.reach_of(scene, target, action, fix.restores);
        let older = self.blocks.partition_point(|block| block.turn < fix.seen_from);
        start.min(older)..end.min(older)
    }

    fn reach_of(&self, scene: &Scene<'a>, target: Node<'a>, action: &Action, restores: bool) -> Range<usize> {
        if self.blocks.is_empty() || is_unseen(target, action) {
            return 0..0;
        }
        let conversation = scene.conversation;
        if !scene.is_in_history(target) {
            let is_prefix =
                [conversation.body.system, conversation.body.tools].iter().flatten().any(|it| it.contains(target))
                    || matches!(action, Action::Insert(_, Frame::Member("tools" | "system"), _));
            return self.bound_from(if is_prefix { 0 } else { self.blocks.len() });
        }
        let turn = scene.message_position(target).map(|message| conversation.messages[message].turn);
        let own = turn.map_or(0..0, |turn| self.of_turn(turn));
        if restores && turn.is_some() {
            return self.bound_from(own.end);
        }
        let offset = if let Action::Insert(at, ..) = action { *at } else { target.span().start };
        let next = self.blocks.partition_point(|block| block.node.span().start < offset);
        let is_own_removal = action.takes_away() && self.blocks.get(next).is_some_and(|block| block.node == target);
        // The oldest thinking may be left out without changing what later thinking is bound to.
        if self.is_bound && next < self.blocks.len() && !(is_own_removal && own.start == 0) {
            return self.bound_from(next);
        }
        let moves_blocks = match action {
            Action::Insert(_, Frame::Item, _) => target.parent().is_some_and(|it| scene.is_message(it)),
            _ => action.takes_away() && (scene.block_position(target).is_some() || scene.is_message(target)),
        };
        if is_own_removal || moves_blocks && own.start < next && next < own.end { own } else { 0..0 }
    }

    /// From the turn of this block on, where thinking is bound to what precedes it.
    fn bound_from(&self, first: usize) -> Range<usize> {
        match self.blocks.get(first).filter(|_| self.is_bound) {
            Some(block) => self.of_turn(block.turn).start..self.blocks.len(),
            None => 0..0,
        }
    }
}

impl<'a> Scene<'a> {
    fn is_message(&self, node: Node<'a>) -> bool {
        self.message_position(node).is_some_and(|position| self.conversation.messages[position].node == node)
    }
}

/// The API counts no change to a cache breakpoint.
fn is_unseen(target: Node, action: &Action) -> bool {
    let is_breakpoint = |node: Node| node.key().is_some_and(|key| key.is("cache_control"));
    matches!(action, Action::Rely | Action::Insert(_, Frame::Member("cache_control"), _))
        || is_breakpoint(target)
        || target.parent().is_some_and(is_breakpoint)
}
