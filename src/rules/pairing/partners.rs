//! For fixes: the result that was most likely meant for a call, where the API would not pair the two.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use crate::conversation::{Answer, Call, CallState, Conversation, Fit};
use crate::fix::Fix;
use crate::report::Grade;
use crate::rules::Finding;

type Links = Vec<Option<usize>>;

/// Worked out on first use, as only a faulty conversation needs it.
pub(super) struct Partners<'a> {
    conversation: &'a Conversation<'a>,
    /// By the position of a call, that of its result; and the other way round.
    links: OnceCell<(Links, Links)>,
}

impl<'a> Partners<'a> {
    pub fn new(conversation: &'a Conversation<'a>) -> Self {
        Self { conversation, links: OnceCell::new() }
    }

    /// The result for the call at this position in `Conversation::calls`.
    pub fn answer(&self, call: usize) -> Option<&'a Answer<'a>> {
        self.links.get_or_init(|| self.link()).0[call].map(|answer| &self.conversation.answers[answer])
    }

    /// The call for the result at this position in `Conversation::answers`.
    pub fn call(&self, answer: usize) -> Option<&'a Call<'a>> {
        self.links.get_or_init(|| self.link()).1[answer].map(|call| &self.conversation.calls[call])
    }

    /// The first call with an id goes with the first result with it, the second with the second, and so on.
    fn link(&self) -> (Links, Links) {
        let Conversation { calls, answers, .. } = self.conversation;
        let mut first_by_id = FxHashMap::default();
        let mut next = vec![None; answers.len()];
        for (position, answer) in answers.iter().enumerate().rev() {
            next[position] = first_by_id.insert(answer.id, position);
        }
        let (mut by_call, mut by_answer) = (vec![None; calls.len()], vec![None; answers.len()]);
        for (position, call) in calls.iter().enumerate() {
            let mut same_id = std::iter::successors(first_by_id.remove(call.id), |&answer| next[answer]);
            let Some(answer) = same_id.find(|&answer| answers[answer].block.turn >= call.block.turn) else { continue };
            let owner = self.conversation.call_of(&answers[answer]);
            let is_taken = owner.is_some_and(|owner| owner.block.turn != call.block.turn);
            if let Some(first_left) = if is_taken { Some(answer) } else { next[answer] } {
                first_by_id.insert(call.id, first_left);
            }
            if !is_taken {
                (by_call[position], by_answer[answer]) = (Some(answer), Some(position));
            }
        }
        self.link_renamed(&mut by_call, &mut by_answer);
        (by_call, by_answer)
    }

    /// A turn's one unanswered client call goes with the next turn's one orphan: the id was changed on one side.
    fn link_renamed(&self, by_call: &mut [Option<usize>], by_answer: &mut [Option<usize>]) {
        let Conversation { calls, answers, turns, .. } = self.conversation;
        // For each turn, how many there are and the position of the last.
        let (mut unanswered, mut orphans) = (vec![(0, 0); turns.len()], vec![(0, 0); turns.len()]);
        let note = |(count, last): &mut (usize, usize), position| (*count, *last) = (*count + 1, position);
        for (position, call) in calls.iter().enumerate() {
            if call.state == CallState::Abandoned && !call.is_server() && by_call[position].is_none() {
                note(&mut unanswered[call.block.turn as usize], position);
            }
        }
        for (position, answer) in answers.iter().enumerate() {
            if answer.fit == Fit::Orphan && !answer.is_server() && by_answer[position].is_none() {
                note(&mut orphans[answer.block.turn as usize], position);
            }
        }
        for pair in unanswered.into_iter().zip(orphans.into_iter().skip(1)) {
            if let ((1, call), (1, answer)) = pair
                && is_respelt(calls[call].id, answers[answer].id)
            {
                (by_call[call], by_answer[answer]) = (Some(answer), Some(call));
            }
        }
    }
}

/// Whether one id is the other with a prefix, a suffix or other punctuation. Any other pair would be a guess, and a
/// wrong one would pass off a result as that of another call.
fn is_respelt(one: &str, other: &str) -> bool {
    let core = |id: &str| -> String { id.chars().filter(char::is_ascii_alphanumeric).collect() };
    let (one, other) = (core(one), core(other));
    let (short, long) = if one.len() < other.len() { (one, other) } else { (other, one) };
    short == long || short.len() >= 8 && (long.starts_with(&short) || long.ends_with(&short))
}

/// Offers to put a result where its call wants it, under the call's id.
pub(super) fn rejoin(finding: &mut Finding, conversation: &Conversation, call: &Call, answer: &Answer) {
    if call.id != answer.id {
        let fix = finding.fix(Grade::Unsafe, "Give the result the id of its call");
        fix.rely_on(call.id_node()).replace_text(answer.id_node(), call.id);
    } else {
        let grade = if answer.is_server() { Grade::Safe } else { grade_of_answering(conversation, call.block.turn) };
        move_to_call(finding.fix(grade, "Move the result to its call"), conversation, call, answer);
    }
}

/// Where the API waits for the results of this turn, putting them in place is not enough: all else must go too.
pub(super) fn grade_of_answering(conversation: &Conversation, turn: u32) -> Grade {
    let keeps_waiting = |call: &Call| call.from_code && !call.is_server() || conversation.what_ended(call).is_some();
    if conversation.calls_in(turn).iter().any(keeps_waiting) { Grade::Unsafe } else { Grade::Safe }
}

fn move_to_call(fix: &mut Fix, conversation: &Conversation, call: &Call, answer: &Answer) {
    let result = fix.lift(answer.block.node);
    if !answer.is_server() {
        fix.put_result(conversation, call.block.turn, &result);
    } else if call.name() == "code_execution" {
        // What the code called stands between the run and its result.
        let turn = conversation.blocks_in(conversation.turn_of(&call.block));
        let after = &turn[turn.partition_point(|block| block.node.span().start <= call.block.node.span().start)..];
        let last_nested = after.iter().take_while(|block| block.code_caller().is_some()).last();
        fix.insert_after(last_nested.unwrap_or(&call.block).node, &result);
    } else {
        fix.insert_after(call.block.node, &result);
    }
}
