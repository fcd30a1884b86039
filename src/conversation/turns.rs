//! Messages, their blocks, and the turns that neighbouring messages of one role make.

use std::ops::Range;

use super::Conversation;
use crate::catalog::BlockKind;
use crate::formats::Subject;
use crate::syntax::{Kind, Node, same};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Role {
    User,
    Assistant,
    System,
    /// Not shown, or not one of the API's.
    Unknown,
}

#[derive(Clone, Copy)]
pub struct Message<'a> {
    pub node: Node<'a>,
    pub content: Option<Node<'a>>,
    pub role: Role,
    pub turn: u32,
    pub first_block: u32,
}

pub struct Turn {
    pub role: Role,
    /// Empty for the reply and for loose blocks.
    pub messages: Range<u32>,
    pub blocks: Range<u32>,
    /// Some of it is elided, cut off or too malformed to tell what it is, so nothing follows from what it lacks.
    pub has_holes: bool,
    pub is_reply: bool,
    /// A user turn that client calls were waiting for.
    pub is_due_results: bool,
    /// How many result blocks it opens with.
    leading_results: u32,
}

#[derive(Clone, Copy)]
pub struct Block<'a> {
    /// An object, or the string that stands for a message's one text block.
    pub node: Node<'a>,
    pub kind: BlockKind,
    pub role: Role,
    pub turn: u32,
    pub in_reply: bool,
}

impl<'a> Block<'a> {
    /// A text block's string.
    pub fn text(&self) -> Option<Node<'a>> {
        let text = if self.node.is_string() { Some(self.node) } else { self.node.get("text") };
        text.filter(|_| self.kind == BlockKind::Text)
    }

    /// The value of `type`.
    pub fn tag_node(&self) -> Node<'a> {
        self.node.get("type").unwrap_or(self.node)
    }

    pub fn is_call(&self) -> bool {
        matches!(self.kind, BlockKind::ToolUse | BlockKind::ServerToolUse | BlockKind::McpToolUse)
    }

    pub fn is_result(&self) -> bool {
        self.kind == BlockKind::ToolResult || self.kind.is_server_result()
    }

    /// Whether it is a server call or a server result.
    pub fn is_servers(&self) -> bool {
        matches!(self.kind, BlockKind::ServerToolUse | BlockKind::McpToolUse) || self.kind.is_server_result()
    }

    /// Sorts blocks as they stand in the conversation.
    pub(super) fn order(&self) -> (u32, usize) {
        (self.turn, self.node.span().start)
    }

    pub fn is_thinking(&self) -> bool {
        self.kind.is_thinking()
    }

    /// The `caller`, if code made this call or got this result.
    pub fn code_caller(&self) -> Option<Node<'a>> {
        self.node.get("caller").filter(|caller| caller.tag().is_some_and(|tag| tag.starts_with("code_execution")))
    }
}

impl Turn {
    /// The position in `Conversation::blocks` of its first block that is not a result.
    pub(super) fn first_non_result(&self) -> Option<u32> {
        Some(self.blocks.start + self.leading_results).filter(|position| self.blocks.contains(position))
    }
}

impl<'a> Conversation<'a> {
    /// The turn's first block that is known not to be a result.
    pub fn first_non_result(&self, turn: &Turn) -> Option<&Block<'a>> {
        let block = &self.blocks[turn.first_non_result()? as usize];
        (block.kind != BlockKind::Unknown).then_some(block)
    }

    /// The first message of this role in the two turns after the given one; a system turn may stand between.
    pub fn next_message(&self, turn: u32, role: Role) -> Option<&Message<'a>> {
        let next = self.turns[turn as usize + 1..].iter().take(2).find(|next| next.role == role)?;
        self.messages_in(next).first()
    }

    pub(super) fn read_messages(&mut self, subject: Subject<'a>) {
        match (subject, self.body.messages) {
            (Subject::Message(message), _) => self.add_message(message),
            (Subject::Blocks(blocks), _) => {
                self.begin_turn(Role::Unknown, false);
                self.add_content(Some(blocks));
            }
            (Subject::Block(block), _) => {
                self.begin_turn(Role::Unknown, false);
                self.add_block(block, kind_of(block));
            }
            (_, Some(messages)) => {
                let count = messages.items().count();
                self.messages.reserve_exact(count);
                self.turns.reserve_exact(count + 1);
                self.blocks.reserve(count);
                messages.items().for_each(|message| self.add_message(message));
                if messages.is_cut() || !messages.is_array() {
                    self.begin_turn(Role::Unknown, false);
                    self.add_content(None);
                }
            }
            _ => {}
        }
    }

    pub(super) fn read_reply(&mut self) {
        if let Some(reply) = self.reply {
            self.begin_turn(Role::Assistant, true);
            self.add_content(reply.node.get("content"));
        }
    }

    fn add_message(&mut self, node: Node<'a>) {
        let (mut role, mut content) = (Role::Unknown, None);
        for (key, value) in node.members() {
            match key.name() {
                name if same(name, "role") => role = role_named(value),
                name if same(name, "content") => content = Some(value),
                _ => {}
            }
        }
        if self.turns.last().is_none_or(|turn| turn.role != role) {
            self.begin_turn(role, false);
        }
        let turn = self.turns.len() - 1;
        self.messages.push(Message { node, content, role, turn: turn as u32, first_block: self.blocks.len() as u32 });
        self.turns[turn].messages.end += 1;
        self.turns[turn].has_holes |= role == Role::Unknown;
        // A system message that only sets the effort has no content.
        if content.is_some() || role != Role::System {
            self.add_content(content);
        }
    }

    fn begin_turn(&mut self, role: Role, is_reply: bool) {
        let (message, block) = (self.messages.len() as u32, self.blocks.len() as u32);
        let follows_calls = self.turns.iter().rfind(|turn| turn.role != Role::System).is_some_and(|turn| {
            role == Role::User
                && self.has(BlockKind::ToolUse)
                && self.blocks_in(turn).iter().any(|block| block.kind == BlockKind::ToolUse)
        });
        self.turns.push(Turn {
            role,
            messages: message..message,
            blocks: block..block,
            has_holes: false,
            is_reply,
            is_due_results: follows_calls,
            leading_results: 0,
        });
    }

    fn add_content(&mut self, content: Option<Node<'a>>) {
        let turn = self.turns.len() - 1;
        match content.map(|content| (content, content.kind())) {
            Some((text, Kind::String)) => self.add_block(text, BlockKind::Text),
            Some((blocks, Kind::Array)) => {
                blocks.items().for_each(|block| self.add_block(block, kind_of(block)));
                self.turns[turn].has_holes |= blocks.is_partial();
            }
            _ => self.turns[turn].has_holes = true,
        }
    }

    #[inline]
    fn add_block(&mut self, node: Node<'a>, kind: BlockKind) {
        let position = self.turns.len() - 1;
        let turn = &mut self.turns[position];
        let block = Block { node, kind, role: turn.role, turn: position as u32, in_reply: turn.is_reply };
        turn.leading_results += u32::from(block.is_result() && turn.leading_results as usize == turn.blocks.len());
        turn.blocks.end += 1;
        turn.has_holes |= kind == BlockKind::Unknown || node.is_partial();
        self.kinds |= 1 << kind as u8;
        self.blocks.push(block);
    }
}

fn kind_of(block: Node) -> BlockKind {
    block.tag().map_or(BlockKind::Unknown, BlockKind::from_tag)
}

fn role_named(role: Node) -> Role {
    match role.name() {
        name if same(name, "user") => Role::User,
        name if same(name, "assistant") => Role::Assistant,
        name if same(name, "system") => Role::System,
        _ => Role::Unknown,
    }
}
