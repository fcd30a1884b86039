//! Which optional features a request uses.

use super::{Answer, Body, Conversation, Role, Turn};
use crate::catalog::{API_VERSIONS, BlockKind, ToolFamily};
use crate::syntax::Node;

impl<'a> Body<'a> {
    /// `tool_choice`, if it is `any` or `tool`.
    pub fn forced_tool_choice(&self) -> Option<Node<'a>> {
        self.tool_choice.filter(|choice| matches!(choice.tag(), Some("any" | "tool")))
    }

    /// `thinking`, if it turns thinking on from the start of the turn.
    pub fn active_thinking(&self) -> Option<Node<'a>> {
        self.thinking.filter(|thinking| matches!(thinking.tag(), Some("enabled" | "adaptive")))
    }

    /// The JSON output format, in either of its spellings.
    pub fn format(&self) -> Option<Node<'a>> {
        self.output_config.and_then(|config| config.get("format")).or(self.output_format)
    }

    pub fn previous_message_id(&self) -> Option<Node<'a>> {
        self.thread?.get("previous_message_id")
    }
}

impl<'a> Conversation<'a> {
    /// Whether the request is known to use the newest API version. Clouds put their own name before the date.
    pub fn has_newest_version(&self) -> bool {
        let version = self.body.anthropic_version.and_then(Node::as_str).or(self.envelope.api_version);
        version.is_some_and(|version| version.ends_with(API_VERSIONS[0]))
    }

    /// The blocks of user messages, each followed by those inside it if it is a `tool_result`.
    pub fn user_content(&self) -> impl Iterator<Item = Node<'a>> {
        let blocks = self.blocks.iter().filter(|block| block.role == Role::User);
        blocks.flat_map(|block| {
            let inner = block.node.list("content").filter(|_| block.kind == BlockKind::ToolResult);
            std::iter::once(block.node).chain(inner)
        })
    }

    /// Whether the turn ends as a paused one does.
    pub fn ends_in_server_block(&self, turn: &Turn) -> bool {
        self.blocks_in(turn)
            .last()
            .is_some_and(|last| last.kind.is_server_result() || last.is_call() && last.kind != BlockKind::ToolUse)
    }

    /// The wait tool, or else the first `status` of a result.
    pub fn async_feature(&self) -> Option<Node<'a>> {
        let wait_tool = self.tools.of(ToolFamily::Wait).next().map(|tool| tool.node);
        wait_tool.or_else(|| self.blocks_of(BlockKind::ToolResult).find_map(|block| block.node.get("status")))
    }

    /// Each result that leaves its call running, with its `status`.
    pub fn running_results(&self) -> impl Iterator<Item = (&Answer<'a>, Node<'a>)> {
        let answers = self.answers_of(BlockKind::ToolResult);
        answers.filter_map(|answer| Some((answer, answer.block.node.get("status").filter(|it| it.is("running"))?)))
    }

    /// Whether the request continues a broken-off response with resumption enabled, and no token.
    pub fn lacks_resumption_token(&self) -> bool {
        let Some(setting) = self.body.resumption else { return false };
        let was_broken_off = self.earlier.is_some_and(|earlier| earlier.is_resumable());
        let continues = match self.sent_turns().last() {
            Some(turn) => turn.role == Role::Assistant && (was_broken_off || self.ends_in_server_block(turn)),
            None => self.continues_thread(),
        };
        continues && self.is_whole_request() && setting.tag() == Some("enabled") && !self.resumes_by_token()
    }
}
