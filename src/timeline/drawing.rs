//! One conversation's outline, brought up to date with each exchange.

use super::label::{label_of, one_line};
use super::{
    TimelineBlock, TimelineCall, TimelineConversation, TimelineIndex, TimelinePlace, TimelineState, TimelineTurn,
};
use crate::conversation::{Answer, Block, CallState, Conversation, Fit, Role, Turn};
use crate::syntax::{Node, Place, digest_pair};

#[derive(Default)]
pub(super) struct Drawing {
    outline: TimelineConversation,
    /// The digest of each turn as it was last sent.
    digests: Vec<u64>,
}

impl Drawing {
    pub fn finish(self) -> TimelineConversation {
        self.outline
    }

    /// Whether the assistant's turn that the drawing ends with begins at this position.
    pub fn ends_with(&self, position: usize) -> bool {
        self.outline.turns.iter().skip(position).all(|turn| turn.role != "user") && position < self.outline.turns.len()
    }

    pub fn draw(&mut self, conversation: &Conversation, block_digests: &[u64]) {
        // A request on a thread holds only what is new.
        let first_turn = if conversation.continues_thread() { self.outline.turns.len() } else { 0 };
        self.draw_turns(conversation, block_digests, first_turn);
        self.draw_calls(conversation, first_turn);
        let model = conversation.envelope.model_id.or_else(|| conversation.reply?.node.str("model"));
        self.outline.model = model.map(one_line);
        self.outline.error = conversation.response.error.map(draw_error);
        self.outline.exchanges += 1;
    }

    fn draw_turns(&mut self, conversation: &Conversation, block_digests: &[u64], first_turn: usize) {
        let turns = &mut self.outline.turns;
        turns.truncate(first_turn + conversation.turns.len());
        self.digests.resize(first_turn + conversation.turns.len(), 0);
        for (position, turn) in (first_turn..).zip(&conversation.turns) {
            let blocks = &block_digests[turn.blocks.start as usize..turn.blocks.end as usize];
            let digest = blocks.iter().copied().fold(1 + u64::from(turn.is_reply), digest_pair);
            if std::mem::replace(&mut self.digests[position], digest) == digest {
                continue;
            }
            let mut drawn = draw_turn(conversation, turn);
            match turns.get_mut(position) {
                Some(old) if turn.is_reply || old.role != drawn.role => *old = drawn,
                Some(old) => {
                    drawn.stop_reasons = std::mem::take(&mut old.stop_reasons);
                    *old = drawn;
                }
                None => turns.push(drawn),
            }
        }
        for replay in &conversation.replays {
            let reasons = &mut turns[first_turn + replay.turn as usize].stop_reasons;
            if replay.responses.len() > reasons.len() {
                *reasons = replay.responses.iter().filter_map(|it| it.stop_reason).map(String::from).collect();
            }
        }
    }

    /// A later request can change the state of any call, so all are drawn afresh.
    fn draw_calls(&mut self, conversation: &Conversation, first_turn: usize) {
        let TimelineConversation { turns, calls, .. } = &mut self.outline;
        if first_turn == 0 {
            calls.clear();
        }
        let first_call = calls.len();
        let index_of = |block: &Block, position: usize| TimelineIndex {
            turn: first_turn + block.turn as usize,
            block: position - conversation.turn_of(block).blocks.start as usize,
        };
        let number_of = |call: u32| first_call + call as usize;
        let (mut made, mut answers) = (conversation.calls.iter().peekable(), conversation.answers.iter().peekable());
        for (position, block) in conversation.blocks.iter().enumerate() {
            let at = index_of(block, position);
            let drawn = &mut turns[at.turn].blocks[at.block];
            if let Some(call) = made.next_if(|call| call.block.node == block.node) {
                drawn.call = Some(calls.len());
                calls.push(TimelineCall {
                    id: one_line(call.id),
                    name: one_line(call.name()),
                    server: call.is_server(),
                    state: call.state.into(),
                    at,
                    result: None,
                    parent: call.parent.map(number_of),
                });
            } else if let Some(answer) = answers.next_if(|answer| answer.block.node == block.node) {
                let call = answer.call.map(number_of);
                drawn.call = call.or_else(|| answer_on_thread(&mut calls[..first_call], answer));
                drawn.misfit = misfit_of(answer.fit);
                if let Some(call) = drawn.call.filter(|_| answer.fit != Fit::NotTheClients) {
                    calls[call].result.get_or_insert(at);
                }
            }
        }
    }
}

/// Settles the call of the thread's last reply that this result answers.
fn answer_on_thread(earlier: &mut [TimelineCall], answer: &Answer) -> Option<usize> {
    let last_turn = earlier.last()?.at.turn;
    let start = earlier.partition_point(|call| call.at.turn < last_turn);
    let position = start + earlier[start..].iter().position(|call| call.id == answer.id)?;
    earlier[position].state = answer.outcome().into();
    Some(position)
}

fn draw_turn(conversation: &Conversation, turn: &Turn) -> TimelineTurn {
    let reply = conversation.reply.filter(|_| turn.is_reply);
    let (messages, blocks) = (conversation.messages_in(turn), conversation.blocks_in(turn));
    let place = match (reply, messages.first().zip(messages.last())) {
        (Some(reply), _) => reply.node.place(),
        (None, Some((first, last))) => place_over(first.node, last.node),
        (None, None) => conversation.subject.map(|subject| subject.node().place()).unwrap_or_default(),
    };
    let blocks: Vec<_> = blocks.iter().map(draw_block).collect();
    let mut place = TimelinePlace::from(place);
    // A streamed reply's own place is its first event only.
    for block in &blocks {
        place.bytes = place.bytes.start.min(block.place.bytes.start)..place.bytes.end.max(block.place.bytes.end);
    }
    TimelineTurn {
        role: match turn.role {
            Role::User => "user",
            Role::Assistant => "assistant",
            Role::System => "system",
            Role::Unknown => "unknown",
        },
        stop_reasons: reply.and_then(|reply| reply.stop_reason?.as_str()).map(one_line).into_iter().collect(),
        place,
        blocks,
    }
}

fn place_over(first: Node, last: Node) -> Place {
    let mut place = first.place();
    if first != last {
        place.bytes.end = place.bytes.end.max(last.place().bytes.end);
    }
    place
}

fn draw_block(block: &Block) -> TimelineBlock {
    let tag = one_line(block.node.tag().unwrap_or(block.kind.tag()));
    TimelineBlock { tag, label: label_of(block), place: block.node.place().into(), call: None, misfit: None }
}

fn draw_error(error: Node) -> TimelineBlock {
    TimelineBlock {
        tag: one_line(error.tag().unwrap_or("error")),
        label: one_line(error.str("message").unwrap_or_default()),
        place: error.place().into(),
        call: None,
        misfit: None,
    }
}

fn misfit_of(fit: Fit) -> Option<&'static str> {
    match fit {
        Fit::First | Fit::Update | Fit::Unknown => None,
        Fit::Late => Some("late"),
        Fit::Repeat => Some("repeat"),
        Fit::Orphan => Some("orphan"),
        Fit::NotTheClients => Some("not-the-clients"),
    }
}

impl From<CallState> for TimelineState {
    fn from(state: CallState) -> Self {
        match state {
            CallState::Complete => Self::Complete,
            CallState::Failed => Self::Failed,
            CallState::Pending => Self::Pending,
            CallState::Abandoned => Self::Abandoned,
            CallState::Unknown => Self::Unknown,
        }
    }
}
