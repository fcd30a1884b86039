//! The words in which a rule offers a fix: edits to the tree, whatever form it was read from.

use crate::conversation::Role;
use crate::report::Grade;
use crate::syntax::{Node, write_json_string};

pub(super) const UNASSESSED: &str = "only its author can change this part";

/// Edits that are applied together or not at all. New values are JSON text, in any layout.
pub struct Fix {
    pub grade: Grade,
    pub title: &'static str,
    /// Why it cannot be applied to this input.
    pub declined: Option<&'static str>,
    /// It puts back what the API returned. That goes before fixes that would remove what is left.
    pub(super) restores: bool,
    /// From this turn on, the model wrote with the fix already made, so its thinking is bound to the repair.
    pub(super) seen_from: u32,
    pub(super) edits: Vec<(Handle, Action)>,
}

/// A node without its lifetime, so that a finding can hold it until its exchange has been judged.
#[derive(Clone, Copy)]
pub(super) struct Handle {
    pub tree: usize,
    pub start: usize,
}

pub(super) enum Action {
    /// No change, and no other fix may make one in the same pass.
    Rely,
    Remove,
    /// A removal whose value is inserted elsewhere.
    Lift,
    Replace(String),
    /// Into the target, before its first child that starts at or after this offset.
    Insert(usize, Frame, String),
}

/// What surrounds an inserted value.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Frame {
    Item,
    Member(&'static str),
    /// A new message, which blocks inserted at the same spot share.
    Message(Role),
}

/// An edit whose node is at hand.
pub(super) struct Edit<'a> {
    pub target: Node<'a>,
    pub action: Action,
}

impl Handle {
    pub fn of(node: Node) -> Self {
        Self { tree: std::ptr::from_ref(node.tree()).addr(), start: node.span().start }
    }
}

impl Action {
    pub fn takes_away(&self) -> bool {
        matches!(self, Self::Remove | Self::Lift)
    }
}

impl Fix {
    pub fn new(grade: Grade, title: &'static str) -> Self {
        Self { grade, title, declined: Some(UNASSESSED), restores: false, seen_from: u32::MAX, edits: Vec::new() }
    }

    /// Removes an array's item, a block, or an object's member given by its key or value.
    pub fn remove(&mut self, node: Node) -> &mut Self {
        // A key's path leads to its value.
        let value = node.parent().and_then(|parent| node.path_from(parent).next());
        self.add(value.map_or(node, |(_, value)| value), Action::Remove)
    }

    /// Replaces a value or a key.
    pub fn replace(&mut self, node: Node, json: &str) -> &mut Self {
        self.add(node, Action::Replace(json.to_owned()))
    }

    pub fn replace_text(&mut self, node: Node, text: &str) -> &mut Self {
        self.replace(node, &quote(text))
    }

    /// Gives an object's member this value, whether or not it had one.
    pub fn set(&mut self, object: Node, key: &'static str, json: &str) -> &mut Self {
        match object.member(key) {
            Some(value) => self.replace(value, json),
            None => self.insert(object, object.span().end, Frame::Member(key), json),
        }
    }

    /// Adds an item to an array, or a block to a message's `content` even if that is a string.
    pub fn append(&mut self, list: Node, json: &str) -> &mut Self {
        self.insert(list, list.span().end, Frame::Item, json)
    }

    /// Adds an item to the array under a key, making the array if there is none.
    pub fn append_to(&mut self, object: Node, key: &'static str, json: &str) -> &mut Self {
        match object.get(key).filter(|list| list.is_array()) {
            Some(list) => self.append(list, json),
            None => self.set(object, key, &format!("[{json}]")),
        }
    }

    pub fn insert_before(&mut self, item: Node, json: &str) -> &mut Self {
        self.insert(list_of(item), item.span().start, Frame::Item, json)
    }

    pub fn insert_after(&mut self, item: Node, json: &str) -> &mut Self {
        self.insert(list_of(item), item.span().end, Frame::Item, json)
    }

    /// Takes a block out, and yields its JSON to be put somewhere else.
    pub fn lift(&mut self, block: Node) -> String {
        self.add(block, Action::Lift);
        if block.is_string() { text_block(block.raw()) } else { block.raw().to_owned() }
    }

    /// The fix copies this value, so it waits for any fix that changes it.
    pub fn rely_on(&mut self, node: Node) -> &mut Self {
        self.add(node, Action::Rely)
    }

    /// Lets go of the edits, which mean nothing once their exchange is gone.
    pub fn forget_edits(&mut self) {
        self.edits = Vec::new();
    }

    pub(super) fn insert(&mut self, container: Node, at: usize, frame: Frame, json: &str) -> &mut Self {
        self.add(container, Action::Insert(at, frame, json.to_owned()))
    }

    #[inline(never)]
    fn add(&mut self, node: Node, action: Action) -> &mut Self {
        self.edits.push((Handle::of(node), action));
        self
    }
}

/// The array that holds an item. A message's string stands for the list of its one block.
fn list_of(item: Node) -> Node {
    item.parent().filter(|parent| parent.is_array()).unwrap_or(item)
}

/// Text as a JSON string.
pub fn quote(text: &str) -> String {
    let mut json = String::new();
    write_json_string(text, &mut json);
    json
}

/// What stands in a user message that would otherwise be empty.
pub const PLACEHOLDER: &str = r#"{"type":"text","text":"[empty message]"}"#;

/// A text block around a JSON string.
pub fn text_block(string: &str) -> String {
    format!(r#"{{"type":"text","text":{string}}}"#)
}
