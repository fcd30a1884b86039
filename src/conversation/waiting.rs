//! What a user turn does to the calls that wait for it.

use super::{Answer, Block, Call, Conversation, Fit, Role};

impl<'a> Conversation<'a> {
    /// The calls of the turn before this user block's, if each client call among them is answered ahead of the block.
    pub fn calls_answered_before(&self, block: &Block) -> Option<&[Call<'a>]> {
        let before = self.turns[..block.turn as usize].iter().rposition(|turn| turn.role != Role::System)?;
        let calls = self.calls_in(before as u32);
        let is_ahead =
            |answer: &Answer| !answer.is_server() && answer.fit == Fit::First && answer.block.order() < block.order();
        let mut client_calls = calls.iter().filter(|call| !call.is_server());
        (self.turn_of(block).is_due_results && client_calls.all(|call| self.answer_to(call).is_some_and(is_ahead)))
            .then_some(calls)
    }

    /// A result in the request's last turn that paused code is waiting for.
    pub fn answer_to_paused_code(&self) -> Option<&Answer<'a>> {
        let last =
            self.sent_turns().iter().rfind(|turn| turn.role != Role::System).filter(|turn| turn.role == Role::User)?;
        let answers = self.blocks_in(last).iter().filter_map(|block| self.answer_at(block));
        answers.filter(|answer| !answer.is_server()).find(|answer| match self.call_of(answer) {
            Some(call) => call.from_code && answer.fit == Fit::First,
            // On a thread, the call is only in the response before.
            None => self.earlier.is_some_and(|earlier| {
                earlier.blocks.iter().any(|block| block.print.from_code && block.id.as_deref() == Some(answer.id))
            }),
        })
    }
}
