//! Calls and their results.

use super::{Block, Conversation};
use crate::catalog::{self, BlockKind, ToolFamily};
use crate::syntax::{Node, same};

#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub block: Block<'a>,
    pub id: &'a str,
    pub state: CallState,
    /// The block has a `caller` that is code.
    pub from_code: bool,
    /// It is a code run that has called a client tool, and so may wait over many turns.
    pub awaits_client: bool,
    /// The request ends with this server call unanswered and able to resume.
    pub resumes: bool,
    /// The position in `Conversation::calls` of the call that `caller.tool_id` names.
    pub parent: Option<u32>,
    pub(super) answer: Option<u32>,
    pub(super) namesake: Option<u32>,
    pub(super) ended_by: Option<u32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CallState {
    Complete,
    /// Answered with an error, which still counts as answered.
    Failed,
    /// Unanswered, or still running, and its result can yet come.
    Pending,
    /// The conversation went on without its result.
    Abandoned,
    /// The input does not show what became of it.
    Unknown,
}

/// A result block.
#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub block: Block<'a>,
    pub id: &'a str,
    pub fit: Fit,
    /// The position of its call in `Conversation::calls`.
    pub call: Option<u32>,
}

/// How a result stands to its call.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// The call's first result, in time.
    First,
    /// A further result of a call that was still running.
    Update,
    /// The call's first result, after the call was abandoned.
    Late,
    /// The call had its final result already.
    Repeat,
    /// No call before it has this id.
    Orphan,
    /// A client result for a server call.
    NotTheClients,
    /// Its call may be in a part that the input does not show.
    Unknown,
}

impl<'a> Call<'a> {
    /// Whether the API runs it.
    pub fn is_server(&self) -> bool {
        self.block.kind != BlockKind::ToolUse
    }

    /// A server call that was sent back as a client's `tool_use`.
    pub fn is_disguised(&self) -> bool {
        !self.is_server() && is_server_id(self.id)
    }

    pub fn name(&self) -> &'a str {
        self.block.node.str("name").unwrap_or("?")
    }

    pub fn id_node(&self) -> Node<'a> {
        self.block.node.get("id").unwrap_or(self.block.node)
    }

    pub fn input(&self) -> Option<Node<'a>> {
        self.block.node.get("input")
    }

    /// The kind of block that answers it; none for a server call of an unknown name.
    pub fn result_kind(&self) -> Option<BlockKind> {
        match self.block.kind {
            BlockKind::ServerToolUse => catalog::server_call(self.name()).map(|call| call.result),
            BlockKind::McpToolUse => Some(BlockKind::McpToolResult),
            _ => Some(BlockKind::ToolResult),
        }
    }

    /// The family of a server call.
    pub fn family(&self) -> Option<ToolFamily> {
        self.result_kind()?.result_family()
    }

    /// The string in `caller.tool_id`.
    pub fn parent_id(&self) -> Option<Node<'a>> {
        self.block.code_caller()?.get("tool_id").filter(|id| id.is_string())
    }
}

impl<'a> Answer<'a> {
    pub fn is_server(&self) -> bool {
        self.block.kind != BlockKind::ToolResult
    }

    pub fn id_node(&self) -> Node<'a> {
        self.block.node.get("tool_use_id").unwrap_or(self.block.node)
    }

    pub fn content(&self) -> Option<Node<'a>> {
        self.block.node.get("content")
    }

    /// The `error_code` of a server call that failed in-band.
    pub fn error_code(&self) -> Option<Node<'a>> {
        self.content().filter(|_| self.is_server())?.get("error_code")
    }

    /// The state that this result leaves its call in.
    pub fn outcome(&self) -> CallState {
        let mut outcome =
            if self.is_server() && self.error_code().is_some() { CallState::Failed } else { CallState::Complete };
        for (key, value) in self.block.node.members() {
            match key.name() {
                name if same(name, "is_error") && value.is_true() => outcome = CallState::Failed,
                name if same(name, "status") && value.is("failed") => outcome = CallState::Failed,
                name if same(name, "status") && (value.is("running") || value.is_partial()) => {
                    return CallState::Pending;
                }
                _ => {}
            }
        }
        outcome
    }
}

pub(super) fn is_server_id(id: &str) -> bool {
    id.starts_with("srvtoolu_")
}

impl<'a> Conversation<'a> {
    pub fn server_calls(&self) -> impl Iterator<Item = &Call<'a>> {
        let has_any = self.has(BlockKind::ServerToolUse) || self.has(BlockKind::McpToolUse);
        (if has_any { &self.calls[..] } else { &[] }).iter().filter(|call| call.is_server())
    }

    /// The results of one kind. It costs nothing when there are none.
    pub fn answers_of(&self, kind: BlockKind) -> impl Iterator<Item = &Answer<'a>> {
        (if self.has(kind) { &self.answers[..] } else { &[] }).iter().filter(move |answer| answer.block.kind == kind)
    }

    /// The call that this block makes.
    pub fn call_at(&self, block: &Block) -> Option<&Call<'a>> {
        let position =
            block.is_call().then(|| self.calls.partition_point(|call| call.block.order() < block.order()))?;
        self.calls.get(position).filter(|call| call.block.node == block.node)
    }

    /// The result that this block is.
    pub fn answer_at(&self, block: &Block) -> Option<&Answer<'a>> {
        let position =
            block.is_result().then(|| self.answers.partition_point(|it| it.block.order() < block.order()))?;
        self.answers.get(position).filter(|answer| answer.block.node == block.node)
    }

    /// The call's first result.
    pub fn answer_to(&self, call: &Call) -> Option<&Answer<'a>> {
        call.answer.map(|position| &self.answers[position as usize])
    }

    pub fn call_of(&self, answer: &Answer) -> Option<&Call<'a>> {
        answer.call.map(|position| &self.calls[position as usize])
    }

    /// The call that `caller.tool_id` names.
    pub fn parent_of(&self, call: &Call) -> Option<&Call<'a>> {
        call.parent.map(|position| &self.calls[position as usize])
    }

    /// The latest earlier call with the same id.
    pub fn namesake_of(&self, call: &Call) -> Option<&Call<'a>> {
        call.namesake.map(|position| &self.calls[position as usize])
    }

    /// The block of a user turn that ended the assistant's turn while this server call was unanswered.
    pub fn what_ended(&self, call: &Call) -> Option<&Block<'a>> {
        call.ended_by.map(|position| &self.blocks[position as usize])
    }

    /// The calls that one turn makes.
    pub fn calls_in(&self, turn: u32) -> &[Call<'a>] {
        let start = self.calls.partition_point(|call| call.block.turn < turn);
        &self.calls[start..self.calls.partition_point(|call| call.block.turn <= turn)]
    }
}
