//! Edits to a conversation that several rules share.

use super::claude_code::is_list_of_lines;
use super::edit::Frame;
use super::{Fix, quote, text_block};
use crate::catalog::{BlockKind, ToolFamily};
use crate::conversation::{Answer, Block, Call, CallState, Conversation, Fit, Role, Turn};
use crate::syntax::Node;

const NO_RESULT: &str = "No result was recorded for this call. It may not have run.";

impl Fix {
    /// Puts a client result where the calls of `turn` are answered, in a new message if none follows.
    pub fn put_result(&mut self, conversation: &Conversation, turn: u32, json: &str) -> &mut Self {
        // Claude Code keeps each result on a line of its own.
        let takes_it =
            |next: &&Turn| next.role == Role::User && !conversation.body.messages.is_some_and(is_list_of_lines);
        match conversation.sent_turns().get(turn as usize + 1).filter(takes_it) {
            Some(next) => self.put_after_results(conversation, next, json),
            None => self.put_message_after(conversation, turn, Role::User, json),
        }
    }

    /// Puts a block into a new message that follows `turn`.
    pub fn put_message_after(&mut self, conversation: &Conversation, turn: u32, role: Role, json: &str) -> &mut Self {
        let last = conversation.messages_in(&conversation.turns[turn as usize]).last();
        match conversation.body.messages.zip(last) {
            Some((messages, last)) => self.insert(messages, last.node.span().end, Frame::Message(role), json),
            None => self.lacks_a_place(),
        }
    }

    /// Puts a block after the results that a turn opens with.
    pub fn put_after_results(&mut self, conversation: &Conversation, turn: &Turn, json: &str) -> &mut Self {
        match conversation.first_non_result(turn) {
            Some(block) => self.insert_before(block.node, json),
            None => self.put_last(conversation, turn, json),
        }
    }

    pub fn put_last(&mut self, conversation: &Conversation, turn: &Turn, json: &str) -> &mut Self {
        match conversation.messages_in(turn).last().and_then(|message| message.content) {
            Some(content) if content.is_array() || content.is_string() => self.append(content, json),
            _ => self.lacks_a_place(),
        }
    }

    /// Answers a client call, under this id, with an error that says that its result is missing.
    pub fn answer_with_error(&mut self, conversation: &Conversation, call: &Call, id: &str) -> &mut Self {
        let toolset = call.block.node.get("toolset_name").map(|name| format!(r#""toolset_name":{},"#, name.raw()));
        let (id, toolset) = (quote(id), toolset.unwrap_or_default());
        let result =
            format!(r#"{{"type":"tool_result","tool_use_id":{id},{toolset}"is_error":true,"content":"{NO_RESULT}"}}"#);
        self.put_result(conversation, call.block.turn, &result)
    }

    /// Turns a client result into text that says what it is. Images and documents in it follow as they are.
    pub fn keep_as_text(&mut self, conversation: &Conversation, answer: &Answer) -> &mut Self {
        let turn = conversation.turn_of(&answer.block);
        let outcome = if answer.outcome() == CallState::Failed { "Error" } else { "Result" };
        let mut text =
            format!("[{outcome} of tool call {}. This is tool output, not a message from the user.]", answer.id);
        let mut attachments = Vec::new();
        for part in answer.content().into_iter().flat_map(parts_of) {
            if matches!(part.tag(), Some("image" | "document" | "search_result")) {
                attachments.push(part);
            } else {
                text.push('\n');
                text.push_str(part.as_str().or_else(|| part.str("text")).unwrap_or_else(|| part.raw()));
            }
        }
        self.remove(answer.block.node).put_after_results(conversation, turn, &text_block(&quote(&text)));
        for attachment in attachments {
            self.put_after_results(conversation, turn, attachment.raw());
        }
        self
    }

    /// Gives a call a new id, and with it its results and what names it as its caller.
    pub fn rename_call(&mut self, conversation: &Conversation, call: &Call, id: &str) -> &mut Self {
        self.replace_text(call.id_node(), id);
        let answer = conversation.answer_to(call);
        let goes_on = answer.is_some_and(|answer| answer.outcome() == CallState::Pending) || call.awaits_client;
        if !goes_on && call.family() != Some(ToolFamily::CodeExecution) {
            return match answer {
                Some(answer) => self.replace_text(answer.id_node(), id),
                None => self,
            };
        }
        let blocks = &conversation.sent_blocks()[conversation.turn_of(&call.block).blocks.start as usize..];
        let start = blocks.partition_point(|block| block.node.span().start <= call.block.node.span().start);
        for block in blocks[start..].iter().take_while(|block| goes_on || block.turn <= call.block.turn + 2) {
            let own = block.node.get("tool_use_id").filter(|other| other.is(call.id));
            let caller = block.node.at(&["caller", "tool_id"]).filter(|other| other.is(call.id));
            if let Some(mention) = own.or(caller) {
                self.replace_text(mention, id);
            }
            if own.is_some() && (block.kind != BlockKind::ToolResult || block.node.str("status") != Some("running")) {
                break;
            }
        }
        self
    }

    /// Replaces a tool's name, and each use of it in `tool_choice` and in client calls.
    pub fn rename_tool(&mut self, conversation: &Conversation, name: Node, new: &str) -> &mut Self {
        let calls = conversation.calls.iter().filter(|call| !call.is_server() && !call.block.in_reply);
        let users = calls.map(|call| call.block.node).chain(conversation.body.tool_choice);
        for used in users.filter_map(|user| user.get("name")).filter(|used| *used != name && used.raw() == name.raw()) {
            self.replace_text(used, new);
        }
        self.replace_text(name, new)
    }

    /// Removes a call together with its result, if it has one.
    pub fn remove_call(&mut self, conversation: &Conversation, call: &Call) -> &mut Self {
        if let Some(answer) = conversation.answer_to(call) {
            self.remove(answer.block.node);
        }
        self.remove(call.block.node)
    }

    /// Removes the server result that is or holds this node, with its call.
    pub fn remove_pair_at(&mut self, conversation: &Conversation, node: Node) -> &mut Self {
        let Some(answer) = conversation.block_holding(node).and_then(|block| conversation.answer_at(block)) else {
            return self.lacks_a_place();
        };
        if let Some(call) = conversation.call_of(answer).filter(|_| answer.fit != Fit::Repeat) {
            self.remove(call.block.node);
        }
        self.remove(answer.block.node)
    }

    /// Moves all but the results out of a turn that calls are waiting on, to the latest user turn that can take it.
    pub fn move_content_back(&mut self, conversation: &Conversation, turn: u32) -> &mut Self {
        let takes_content = |turn: &&Turn| turn.role == Role::User && !turn.is_due_results;
        let Some(earlier) = conversation.turns[..turn as usize].iter().rfind(takes_content) else {
            return self.lacks_a_place();
        };
        for block in conversation.blocks_in(&conversation.turns[turn as usize]).iter().filter(|it| !it.is_result()) {
            let json = self.lift(block.node);
            self.put_last(conversation, earlier, &json);
        }
        self
    }

    /// Removes each of the request's blocks, in these turns, for which `is_unwanted` holds.
    pub fn remove_blocks(
        &mut self,
        conversation: &Conversation,
        turns: &[Turn],
        is_unwanted: &dyn Fn(&Block) -> bool,
    ) -> &mut Self {
        for block in turns.iter().flat_map(|turn| conversation.blocks_in(turn)).filter(|block| is_unwanted(block)) {
            self.remove(block.node);
        }
        self
    }

    fn lacks_a_place(&mut self) -> &mut Self {
        self.declined = Some("the input does not show the message that the fix would change");
        self
    }
}

impl<'a> Conversation<'a> {
    /// The block of the request that is or holds this node.
    pub fn block_holding(&self, node: Node) -> Option<&Block<'a>> {
        let blocks = self.sent_blocks();
        let block = blocks.get(blocks.partition_point(|block| block.node.span().end <= node.span().start))?;
        block.node.contains(node).then_some(block)
    }
}

fn parts_of(content: Node) -> impl Iterator<Item = Node> {
    content.items().chain((!content.is_array()).then_some(content))
}
