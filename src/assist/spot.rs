//! What the catalog expects at one place in a document.

use super::survey::{Part, covers, survey};
use crate::catalog::shapes::plan::{PLAN, TRACE};
use crate::catalog::shapes::{BLOCK, BODY, Field, MESSAGE, Shape, Type};
use crate::catalog::{self, BlockKind, TOOL_VERSIONS};
use crate::conversation::Conversation;
use crate::formats::{Document, Subject};
use crate::syntax::{Buffer, Node, Tree};

static PLAN_TYPE: Type = Type::Object(&PLAN);
static TRACE_TYPE: Type = Type::Object(&TRACE);
static BODY_TYPE: Type = Type::Object(&BODY);
static MESSAGE_TYPE: Type = Type::Tagged(&MESSAGE);
static MESSAGES: Type = Type::List(&MESSAGE_TYPE, u32::MAX);
static BLOCK_TYPE: Type = Type::Tagged(&BLOCK);
static BLOCKS: Type = Type::List(&BLOCK_TYPE, u32::MAX);
static TOOLS: Type = Type::List(&Type::Tool, u32::MAX);
static REPLY: Type = Type::Object(&Shape {
    tag: "",
    fields: &[
        reply_field("content", &BLOCKS, ""),
        reply_field("model", &Type::Str, ""),
        reply_field("stop_reason", &Type::Str, "Why the model stopped."),
    ],
    beta: &[],
});

const fn reply_field(name: &'static str, ty: &'static Type, doc: &'static str) -> Field {
    Field { name, ty, required: true, nullable: false, beta: &[], doc }
}

/// The innermost key or value at an offset.
pub(super) struct Spot<'a> {
    pub node: Node<'a>,
    pub is_key: bool,
    /// The type of the value.
    pub expected: &'static Type,
    /// The key that it stands under in `holder`. An array's items have the array's.
    pub key: &'a str,
    /// The nearest object around it, and that object's layout.
    pub holder: Node<'a>,
    pub layout: Layout,
    /// The kind of the nearest content block around it.
    pub block: BlockKind,
}

/// The members that one object may have.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub ty: &'static Type,
    /// The key that tells its variants apart; empty if it has none.
    pub tag_key: &'static str,
    /// Empty until the tag names a variant.
    pub fields: &'static [Field],
}

impl Layout {
    const UNKNOWN: Self = Self { ty: &Type::Any, tag_key: "", fields: &[] };

    fn of(ty: &'static Type, object: Node) -> Self {
        let (tag_key, fields) = match ty {
            Type::Object(shape) => ("", Some(shape.fields)),
            Type::Tagged(union) => {
                (union.key, object.str(union.key).and_then(|tag| union.variant(tag)).map(|shape| shape.fields))
            }
            Type::Tool => ("type", catalog::tool_version(object.tag().unwrap_or("custom")).map(|tool| tool.fields)),
            _ => ("", None),
        };
        Self { ty, tag_key, fields: fields.unwrap_or_default() }
    }

    pub fn field(self, key: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == key)
    }

    fn type_under(self, key: &str) -> &'static Type {
        match self.ty {
            Type::Map(value) | Type::Members(_, value) => value,
            _ => self.field(key).map_or(&Type::Any, |field| field.ty),
        }
    }
}

/// The tag and fields of each variant of a type.
pub(super) fn variants(ty: &Type) -> Vec<(&'static str, &'static [Field])> {
    match ty {
        Type::Tagged(union) => union.variants.iter().map(|shape| (shape.tag, shape.fields)).collect(),
        Type::Tool => TOOL_VERSIONS.iter().map(|version| (version.tag, version.fields)).collect(),
        _ => Vec::new(),
    }
}

/// Calls `visit` with the spot at a byte offset, if there is one, and the conversation that it is in.
/// Returns whether the document is ours.
pub(super) fn visit_spot(text: &str, offset: usize, visit: &mut dyn FnMut(&Spot, &Conversation)) -> bool {
    let mut is_found = false;
    let mut look_in = |root: Node, ty, conversation: &Conversation| {
        if !is_found && covers(root, offset) {
            is_found = true;
            visit(&Spot::find(root, ty, offset), conversation);
        }
    };
    let is_ours = survey(text, &mut |part| match part {
        Part::Conversation(conversation) => {
            if let Some(subject) = conversation.subject {
                look_in(subject.node(), type_of(subject), conversation);
            }
            if let Some(message) = conversation.response.message {
                look_in(message, &REPLY, conversation);
            }
        }
        Part::Document(Document::Plan(plan)) => look_in(plan, &PLAN_TYPE, &Conversation::default()),
        Part::Document(Document::Trace(trace)) if !trace.get("exchanges").is_some_and(|all| covers(all, offset)) => {
            look_in(trace, &TRACE_TYPE, &Conversation::default());
        }
        Part::Document(_) => {}
    });
    if is_ours {
        return true;
    }
    let buffer = Buffer::input(text);
    let tree = Tree::parse(&buffer);
    let draft_type = type_of_draft(tree.root());
    draft_type.map(|ty| look_in(tree.root(), ty, &Conversation::default())).is_some()
}

fn type_of(subject: Subject) -> &'static Type {
    match subject {
        Subject::Body(_) | Subject::Planned(_) | Subject::Fields(_) => &BODY_TYPE,
        Subject::Messages(_) => &MESSAGES,
        Subject::Message(_) => &MESSAGE_TYPE,
        Subject::Blocks(_) => &BLOCKS,
        Subject::Block(_) => &BLOCK_TYPE,
        Subject::Tools(_) => &TOOLS,
        Subject::Tool(_) => &Type::Tool,
        Subject::CallInput(_) => &Type::Any,
    }
}

/// For a request that has too little in it yet for a check to know it as one.
fn type_of_draft(root: Node) -> Option<&'static Type> {
    let is_body_key = |key: &str| key.is_empty() || BODY.field(key).is_some();
    let is_young_request = root.str("model").is_some_and(|model| model.starts_with("claude-"))
        && root.members().all(|(key, _)| key.as_str().is_some_and(is_body_key));
    is_young_request.then_some(&BODY_TYPE)
}

impl<'a> Spot<'a> {
    fn find(root: Node<'a>, expected: &'static Type, offset: usize) -> Self {
        let (layout, block) = (Layout::UNKNOWN, BlockKind::Unknown);
        let mut spot = Self { node: root, is_key: false, expected, key: "", holder: root, layout, block };
        while spot.step_into_item(offset).or_else(|| spot.step_into_member(offset)).is_some() {}
        spot
    }

    fn step_into_item(&mut self, offset: usize) -> Option<()> {
        let item = self.node.items().find(|&item| covers(item, offset))?;
        self.expected = match narrow(self.expected, self.node) {
            Type::List(item, _) => item,
            _ => &Type::Any,
        };
        self.node = item;
        Some(())
    }

    fn step_into_member(&mut self, offset: usize) -> Option<()> {
        let (key, value) = self.node.members().find(|&(key, value)| covers(key, offset) || covers(value, offset))?;
        self.holder = self.node;
        self.layout = Layout::of(narrow(self.expected, self.holder), self.holder);
        self.key = key.text();
        self.expected = self.layout.type_under(self.key);
        self.is_key = !covers(value, offset);
        self.node = if self.is_key { key } else { value };
        match self.holder.tag().map(BlockKind::from_tag) {
            None | Some(BlockKind::Unknown) => {}
            Some(kind) => self.block = kind,
        }
        Some(())
    }
}

/// The alternative that fits an array or an object.
fn narrow(ty: &'static Type, container: Node) -> &'static Type {
    match ty {
        Type::ServerOutput(inner) | Type::Breakpoint(inner) => narrow(inner, container),
        Type::Either(first, second) => {
            let first = narrow(first, container);
            let fits = match first {
                Type::List(..) => container.is_array(),
                Type::Object(_) | Type::Tagged(_) => container.is_object(),
                _ => false,
            };
            if fits { first } else { narrow(second, container) }
        }
        _ => ty,
    }
}
