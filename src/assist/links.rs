//! The places that share a call's id: the call, its results, and the calls that its code made.

use std::fmt::Write;

use serde::Serialize;

use super::cursor::Cursor;
use super::survey::{covers, for_each_conversation};
use crate::conversation::{Call, CallState, Conversation};
use crate::report::Range;
use crate::syntax::Node;

type Span = std::ops::Range<usize>;

#[derive(Debug, Default, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Links {
    /// From a call's id, its results. From a result's or a caller's id, the call. From a call's name, the tool.
    pub definitions: Vec<Range>,
    /// Every place that names the same call.
    pub references: Vec<Range>,
}

pub fn links(document: &str, offset: usize) -> Links {
    let cursor = Cursor::new(document, offset);
    let Some(uses) = Uses::find(&cursor) else {
        return Links { definitions: cursor.ranges(declaration(&cursor).as_slice()), references: Vec::new() };
    };
    let call = uses.call.as_slice();
    Links {
        definitions: cursor.ranges(if uses.cursor_is_on_call { &uses.results } else { call }),
        references: cursor.ranges(&[call, &uses.results, &uses.callees].concat()),
    }
}

/// The story of the call whose id is under the cursor, as Markdown.
pub(super) fn describe(cursor: &Cursor) -> Option<String> {
    let uses = Uses::find(cursor)?;
    let line = |span: &Span| cursor.range(span).start.line;
    let Some(call) = &uses.call else { return Some("No call in this file has this id.".into()) };
    let mut text = format!("A call to the {} tool, on line {}", uses.tool, line(call));
    if let Some(caller) = &uses.caller {
        _ = write!(text, ", made by the code on line {}", line(caller));
    }
    text.push_str(match uses.state {
        CallState::Complete => ". It is **complete**",
        CallState::Failed => ". It **failed**",
        CallState::Pending => ". It is **pending**",
        CallState::Abandoned => ". It was **abandoned**: the conversation went on without its result",
        CallState::Unknown => ". The file does not show how it ended",
    });
    if let Some(result) = uses.results.last() {
        _ = write!(text, ". Its result is on line {}", line(result));
    }
    if !uses.callees.is_empty() {
        _ = write!(text, ". Calls made by its code: {}", uses.callees.len());
    }
    Some(text + ".")
}

/// One id, and the spans of the strings that hold it.
struct Uses {
    id: String,
    cursor_is_on_call: bool,
    tool: &'static str,
    state: CallState,
    call: Option<Span>,
    results: Vec<Span>,
    callees: Vec<Span>,
    /// The id of the code run that made the call.
    caller: Option<Span>,
}

impl Uses {
    fn find(cursor: &Cursor) -> Option<Self> {
        let mut found = None;
        for_each_conversation(cursor.text, &mut |conversation| {
            found = found.take().or_else(|| Self::within(conversation, cursor))
        });
        let mut uses = found?;
        if uses.call.is_none() || uses.results.is_empty() {
            for_each_conversation(cursor.text, &mut |conversation| {
                uses.add_from_other(conversation, cursor.span.start)
            });
        }
        Some(uses)
    }

    fn within(conversation: &Conversation, cursor: &Cursor) -> Option<Self> {
        let is_here = |id: Node| is_under(cursor, id);
        if let Some(call) = conversation.calls.iter().find(|call| is_here(call.id_node())) {
            return Some(Self { cursor_is_on_call: true, ..Self::new(call.id, Some(call), conversation) });
        }
        if let Some(answer) = conversation.answers.iter().find(|answer| is_here(answer.id_node())) {
            return Some(Self::new(answer.id, conversation.call_of(answer), conversation));
        }
        let callee = conversation.calls.iter().find(|call| call.parent_id().is_some_and(is_here))?;
        Some(Self::new(callee.parent_id()?.as_str()?, conversation.parent_of(callee), conversation))
    }

    fn new(id: &str, call: Option<&Call>, conversation: &Conversation) -> Self {
        let mut uses = Self {
            id: id.into(),
            cursor_is_on_call: false,
            tool: "",
            state: CallState::Unknown,
            call: None,
            results: Vec::new(),
            callees: Vec::new(),
            caller: None,
        };
        if let Some(call) = call {
            uses.set_call(call, conversation);
        }
        // Ids can be used twice, so this compares calls.
        let is_same = |other: Option<&Call>| other.map(|call| call.block.node) == call.map(|call| call.block.node);
        for answer in &conversation.answers {
            if answer.id == id && is_same(conversation.call_of(answer)) {
                uses.results.push(span_of(answer.id_node()));
            }
        }
        for callee in conversation.calls.iter().filter(|callee| is_same(conversation.parent_of(callee))) {
            uses.callees.extend(callee.parent_id().filter(|parent| parent.is(id)).map(span_of));
        }
        uses
    }

    fn set_call(&mut self, call: &Call, conversation: &Conversation) {
        self.call = Some(span_of(call.id_node()));
        self.state = call.state;
        self.tool = call.family().map_or(if call.is_server() { "server's" } else { "client's" }, |tool| tool.label());
        self.caller = conversation.parent_of(call).map(|parent| span_of(parent.id_node()));
    }

    /// In a log, a response's call is answered in a later exchange, which on a thread does not repeat the call.
    fn add_from_other(&mut self, conversation: &Conversation, offset: usize) {
        if self.call.is_none() {
            let is_it = |call: &&Call| call.id == self.id && span_of(call.id_node()).end <= offset;
            if let Some(call) = conversation.calls.iter().find(is_it) {
                self.set_call(call, conversation);
            }
        }
        let Some(call) = &self.call else { return };
        let Some(answer) = conversation.answers.iter().find(|answer| answer.id == self.id) else { return };
        let result = span_of(answer.id_node());
        let is_first = self.results.is_empty() && result.start > call.start;
        let is_cut_off_from_call = conversation.call_of(answer).is_none() && self.results.contains(&result);
        if is_first || is_cut_off_from_call {
            self.state = answer.outcome();
        }
        self.results.extend(is_first.then_some(result));
    }
}

/// Where the tool or MCP server that the cursor names is declared.
fn declaration(cursor: &Cursor) -> Option<Span> {
    let mut found = None;
    for_each_conversation(cursor.text, &mut |conversation| {
        let Some(root) = conversation.subject.map(|subject| subject.node()) else { return };
        let in_reply = conversation.response.message.is_some_and(|message| covers(message, cursor.span.start));
        if found.is_some() || !in_reply && !covers(root, cursor.span.start) {
            return;
        }
        let list = match cursor.label() {
            "name" | "tool_name" => "tools",
            "server_name" | "mcp_server_name" => "mcp_servers",
            _ => return,
        };
        found = root.list(list).filter_map(|entry| entry.get("name")).find(|name| name.is(cursor.word())).map(span_of);
    });
    found
}

fn is_under(cursor: &Cursor, id: Node) -> bool {
    // Comparing the text first spares working out the place of every id.
    id.as_str().is_some_and(|text| text.contains(cursor.word())) && covers(id, cursor.span.start)
}

fn span_of(node: Node) -> Span {
    node.place().bytes
}
