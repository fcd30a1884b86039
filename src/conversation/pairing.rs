//! Pairs calls with results by id, in one pass, and works out the state of each call.

use rustc_hash::FxHashMap;

use super::calls::is_server_id;
use super::{Answer, Block, Call, CallState, Conversation, Fit, Role, Turn};
use crate::catalog::BlockKind;
use crate::syntax::{Node, same};

#[derive(Default)]
struct Pairing<'a> {
    calls: Vec<Call<'a>>,
    answers: Vec<Answer<'a>>,
    by_id: FxHashMap<&'a str, usize>,
    /// Calls that have had no result, and some that since have.
    open: Vec<usize>,
    /// Something so far is not shown, so a result without a call proves nothing.
    has_holes: bool,
    turn_has_holes: bool,
    /// How many calls and answers stand before the last compaction block.
    compacted: (usize, usize),
}

impl<'a> Conversation<'a> {
    pub(super) fn pair_calls(&mut self) {
        let count = self.blocks.iter().filter(|block| block.is_call()).count();
        if count == 0 && !self.blocks.iter().any(Block::is_result) {
            return;
        }
        let mut pairing = Pairing { has_holes: self.starts_midway(), ..Pairing::default() };
        pairing.calls.reserve_exact(count);
        pairing.answers.reserve_exact(count);
        pairing.by_id.reserve(count);
        for (position, turn) in self.sent_turns().iter().enumerate() {
            pairing.take_turn(position as u32, turn, self.blocks_in(turn));
        }
        pairing.end_request(self.is_whole_request() && !self.resumes_by_token());
        if let Some((reply, turn)) = self.reply.zip(self.turns.last()) {
            pairing.take_turn(self.turns.len() as u32 - 1, turn, self.blocks_in(turn));
            if reply.is_final() {
                pairing.settle(CallState::Abandoned, &|call| call.is_server());
            }
        }
        (self.calls, self.answers) = (pairing.calls, pairing.answers);
    }

    /// Whether a token lets the request end in the middle of the assistant's turn.
    pub fn resumes_by_token(&self) -> bool {
        self.body.fallback_credit_token.is_some() || self.body.resumption.is_some_and(|it| it.get("token").is_some())
    }
}

impl<'a> Pairing<'a> {
    fn take_turn(&mut self, position: u32, turn: &Turn, blocks: &[Block<'a>]) {
        self.turn_has_holes = turn.has_holes;
        self.has_holes |= turn.has_holes;
        for block in blocks {
            match block.kind {
                _ if block.is_call() => self.take_call(block),
                _ if block.is_result() => self.take_result(block),
                BlockKind::Compaction if block.node.get("content").is_some() => self.forget_faults(),
                // What a model left open before a fallback is dropped, by design.
                BlockKind::Fallback if block.in_reply => self.settle(CallState::Unknown, &|call| call.block.in_reply),
                _ => {}
            }
        }
        if self.open.is_empty() {
            return;
        }
        if self.turn_has_holes {
            self.settle(CallState::Unknown, &|_| true);
        } else if turn.role == Role::User {
            self.end_user_turn(turn);
        } else if turn.role == Role::Assistant {
            self.end_assistant_turn(position, turn);
        }
    }

    fn take_call(&mut self, block: &Block<'a>) {
        let (mut id, mut has_caller) = (None, false);
        for (key, value) in block.node.members() {
            match key.name() {
                name if same(name, "id") => id = value.as_str(),
                name if same(name, "caller") => has_caller = true,
                _ => {}
            }
        }
        let Some(id) = id else { return self.note_hole() };
        let caller = if has_caller { block.code_caller() } else { None };
        let parent = caller.and_then(|caller| self.by_id.get(caller.str("tool_id")?).copied());
        if let Some(parent) = parent.filter(|_| block.kind == BlockKind::ToolUse) {
            self.calls[parent].awaits_client = true;
        }
        let namesake = self.by_id.insert(id, self.calls.len());
        if let Some(twin) = namesake.filter(|&twin| self.calls[twin].block.turn == block.turn) {
            // Which of the two a result answers cannot be told, and the repeated id is the fault.
            self.calls[twin].state = CallState::Unknown;
        }
        self.open.push(self.calls.len());
        self.calls.push(Call {
            block: *block,
            id,
            state: if matches!(block.role, Role::User | Role::System) {
                CallState::Unknown
            } else {
                CallState::Pending
            },
            from_code: caller.is_some(),
            awaits_client: false,
            resumes: false,
            parent: parent.map(|parent| parent as u32),
            answer: None,
            namesake: namesake.map(|namesake| namesake as u32),
            ended_by: None,
        });
    }

    fn take_result(&mut self, block: &Block<'a>) {
        let Some(id) = block.node.get("tool_use_id").and_then(Node::as_str) else { return self.note_hole() };
        let position = self.by_id.get(id).copied();
        let mut answer = Answer { block: *block, id, fit: Fit::First, call: position.map(|call| call as u32) };
        answer.fit = self.fit_of(&answer, position.map(|position| &self.calls[position]));
        if let Some(call) = position.map(|position| &mut self.calls[position]) {
            if matches!(answer.fit, Fit::First | Fit::Late) {
                call.answer = Some(self.answers.len() as u32);
            }
            match answer.fit {
                Fit::First | Fit::Update => call.state = answer.outcome(),
                // The client's result is the fault, not the want of the server's.
                Fit::NotTheClients if call.answer.is_none() => call.state = CallState::Unknown,
                _ => {}
            }
        }
        self.answers.push(answer);
    }

    fn fit_of(&self, answer: &Answer, call: Option<&Call>) -> Fit {
        if !answer.is_server() && (is_server_id(answer.id) || call.is_some_and(Call::is_server)) {
            return Fit::NotTheClients;
        }
        let Some(call) = call else { return if self.has_holes { Fit::Unknown } else { Fit::Orphan } };
        let has_twin = call.namesake.is_some_and(|twin| self.calls[twin as usize].block.turn == call.block.turn);
        match (call.answer, call.state) {
            (None, CallState::Abandoned) => Fit::Late,
            (None, _) => Fit::First,
            (Some(_), CallState::Pending) => Fit::Update,
            (Some(_), CallState::Unknown) => Fit::Unknown,
            (Some(_), _) if has_twin => Fit::Unknown,
            (Some(_), _) => Fit::Repeat,
        }
    }

    fn note_hole(&mut self) {
        self.has_holes = true;
        self.turn_has_holes = true;
    }

    /// Client results are due now. Anything else in the turn also ends the assistant's turn for server calls.
    fn end_user_turn(&mut self, turn: &Turn) {
        let extra = turn.first_non_result();
        let calls = &mut self.calls;
        self.open.retain(|&position| {
            let call = &mut calls[position];
            let waits = is_waiting(call);
            if waits && (!call.is_server() || extra.is_some()) {
                call.state = CallState::Abandoned;
                call.ended_by = extra.filter(|_| call.is_server());
                return false;
            }
            waits
        });
    }

    /// A server call that waited for client results is answered in the very next turn, unless code is still running.
    fn end_assistant_turn(&mut self, position: u32, turn: &Turn) {
        let waiting = || self.open.iter().map(|&call| &self.calls[call]).filter(|call| is_waiting(call));
        if !waiting().any(|call| call.block.turn < position)
            || waiting().any(|call| call.awaits_client || call.from_code)
        {
            return;
        }
        let is_overdue =
            |call: &Call| call.is_server() && call.block.turn < position && call.name() != "code_execution";
        self.settle(if turn.blocks.is_empty() { CallState::Unknown } else { CallState::Abandoned }, &is_overdue);
    }

    fn end_request(&mut self, is_sent_as_it_stands: bool) {
        if is_sent_as_it_stands {
            self.settle(CallState::Abandoned, &|call| !call.is_server());
        }
        for &position in &self.open {
            let call = &mut self.calls[position];
            call.resumes = call.is_server() && is_waiting(call);
        }
    }

    /// The API ignores all that stands before a compaction block.
    fn forget_faults(&mut self) {
        self.settle(CallState::Unknown, &|_| true);
        self.has_holes = true;
        let (calls, answers) = self.compacted;
        for call in self.calls[calls..].iter_mut().filter(|call| call.state == CallState::Abandoned) {
            call.state = CallState::Unknown;
        }
        for answer in
            self.answers[answers..].iter_mut().filter(|answer| !matches!(answer.fit, Fit::First | Fit::Update))
        {
            answer.fit = Fit::Unknown;
        }
        self.compacted = (self.calls.len(), self.answers.len());
    }

    fn settle(&mut self, state: CallState, is_affected: &dyn Fn(&Call) -> bool) {
        let calls = &mut self.calls;
        self.open.retain(|&position| {
            let call = &mut calls[position];
            if is_waiting(call) && is_affected(call) {
                call.state = state;
            }
            is_waiting(call)
        });
    }
}

fn is_waiting(call: &Call) -> bool {
    call.answer.is_none() && call.state == CallState::Pending
}
