//! The fields of every object in a request, with their types and bounds.

use crate::syntax::{IS_WORD, same};

mod blocks;
mod body;
pub mod plan;
mod results;
pub(super) mod tools;

pub use blocks::{BLOCK, MESSAGE, block_shape};
pub use body::{BODY, MCP_SERVER};

/// An object with a fixed set of fields.
#[derive(Debug)]
pub struct Shape {
    /// The value of its `type` (for a message, its `role`); empty if it has none.
    pub tag: &'static str,
    /// All but the tag. There are at most 64, and the required ones come first.
    pub fields: &'static [Field],
    /// Beta values of which it needs one; empty if it needs none.
    pub beta: &'static [&'static str],
}

/// Shapes that are told apart by one key.
#[derive(Debug)]
pub struct Union {
    /// What one of them is called in a sentence.
    pub label: &'static str,
    pub key: &'static str,
    pub variants: &'static [&'static Shape],
}

#[derive(Clone, Copy, Debug)]
pub struct Field {
    pub name: &'static str,
    pub ty: &'static Type,
    pub required: bool,
    pub nullable: bool,
    /// Beta values of which it needs one; empty if it needs none.
    pub beta: &'static [&'static str],
    /// A line for editors; empty where the name says it all.
    pub doc: &'static str,
}

#[derive(Debug)]
pub enum Type {
    Any,
    Bool,
    Number,
    /// A whole number within both bounds.
    Int(i32, i32),
    Str,
    /// A string with this least and greatest number of characters.
    Sized(u16, u16),
    /// The text of a text block.
    Text,
    /// The bytes of an image or a PDF.
    Base64,
    Pattern(Pattern),
    Enum(&'static [&'static str]),
    /// Values that the API wrote itself, so that one not listed may be newer than the catalog.
    Emitted(&'static [&'static str]),
    /// A code of `IN_BAND_ERRORS` that the enclosing result block can hold.
    ErrorCode,
    /// An object with any members.
    Json,
    /// An object without a tag.
    Object(&'static Shape),
    Tagged(&'static Union),
    /// An entry of `tools`; `TOOL_VERSIONS` has its fields.
    Tool,
    /// An object with any keys, and values of one type.
    Map(&'static Type),
    /// An object with some of these keys, each null or of one type.
    Members(&'static [&'static str], &'static Type),
    /// An array with at most this many items.
    List(&'static Type, u32),
    /// Two types of different JSON kinds.
    Either(&'static Type, &'static Type),
    /// A marker that counts towards the limit on cache breakpoints.
    Breakpoint(&'static Type),
    /// What a server tool returned. It may have fields that the catalog lacks.
    ServerOutput(&'static Type),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pattern {
    CallId,
    ServerCallId,
    ToolName,
    ToolReference,
}

impl Pattern {
    /// As the API's messages write it.
    pub fn regex(self) -> &'static str {
        match self {
            Pattern::CallId => "^[a-zA-Z0-9_-]+$",
            Pattern::ServerCallId => "^srvtoolu_[a-zA-Z0-9_]+$",
            Pattern::ToolName => "^[a-zA-Z0-9_-]{1,128}$",
            Pattern::ToolReference => "^[a-zA-Z0-9_-]{1,256}$",
        }
    }

    /// Whether some value that starts with this text matches.
    pub fn could_start(self, text: &str) -> bool {
        self.matches(text) || text.is_empty() || self == Pattern::ServerCallId && "srvtoolu_".starts_with(text)
    }

    pub fn matches(self, text: &str) -> bool {
        let (rest, longest, also) = match self {
            Pattern::CallId => (text, usize::MAX, b'-'),
            Pattern::ServerCallId => (text.strip_prefix("srvtoolu_").unwrap_or(""), usize::MAX, b'_'),
            Pattern::ToolName => (text, 128, b'-'),
            Pattern::ToolReference => (text, 256, b'-'),
        };
        (1..=longest).contains(&rest.len()) && rest.bytes().all(|byte| IS_WORD[usize::from(byte)] || byte == also)
    }
}

impl Shape {
    pub fn field(&self, name: &str) -> Option<&'static Field> {
        self.fields.iter().find(|field| field.name == name)
    }

    const fn needs(self, beta: &'static [&'static str]) -> Shape {
        Shape { beta, ..self }
    }
}

impl Union {
    pub fn variant(&self, tag: &str) -> Option<&'static Shape> {
        self.variants.iter().copied().find(|shape| same(shape.tag, tag))
    }
}

impl Field {
    const fn or_null(self) -> Field {
        Field { nullable: true, ..self }
    }

    const fn needs(self, beta: &'static [&'static str]) -> Field {
        Field { beta, ..self }
    }

    const fn doc(self, doc: &'static str) -> Field {
        Field { doc, ..self }
    }
}

const fn shape(tag: &'static str, fields: &'static [Field]) -> Shape {
    assert!(fields.len() <= 64);
    let mut index = 1;
    while index < fields.len() {
        assert!(fields[index - 1].required || !fields[index].required, "required fields come first");
        index += 1;
    }
    Shape { tag, fields, beta: &[] }
}

const fn union(label: &'static str, variants: &'static [&'static Shape]) -> Union {
    Union { label, key: "type", variants }
}

const fn optional(name: &'static str, ty: &'static Type) -> Field {
    Field { name, ty, required: false, nullable: false, beta: &[], doc: "" }
}

const fn required(name: &'static str, ty: &'static Type) -> Field {
    Field { required: true, ..optional(name, ty) }
}

const fn nullable(name: &'static str, ty: &'static Type) -> Field {
    optional(name, ty).or_null()
}

const fn list(item: &'static Type) -> Type {
    Type::List(item, u32::MAX)
}

const fn at_least(least: i32) -> Type {
    Type::Int(least, i32::MAX)
}

static INT: Type = at_least(i32::MIN);
static POSITIVE: Type = at_least(1);
static STRINGS: Type = list(&Type::Str);
static NON_EMPTY: Type = Type::Sized(1, u16::MAX);

static EPHEMERAL: Type =
    Type::Tagged(&union("cache control", &[&shape("ephemeral", &[optional("ttl", &Type::Enum(&["5m", "1h"]))])]));
static BREAKPOINT: Type = Type::Breakpoint(&EPHEMERAL);
const CACHE_CONTROL: Field = nullable("cache_control", &BREAKPOINT).doc("A cache breakpoint. A request may have four.");

static CITATIONS_SWITCH: Type = Type::Object(&shape("", &[optional("enabled", &Type::Bool)]));
static EFFORT: Type = Type::Enum(&["low", "medium", "high", "xhigh", "max"]);

#[cfg(test)]
mod tests {
    use super::Pattern::*;

    #[test]
    fn patterns_agree_with_their_regex() {
        assert!(CallId.matches("call_a-1") && !CallId.matches("a.b") && !CallId.matches("") && !CallId.matches("é"));
        assert!(ServerCallId.matches("srvtoolu_a_1"));
        assert!(!ServerCallId.matches("srvtoolu_a-1") && !ServerCallId.matches("srvtoolu_"));
        assert!(!ServerCallId.matches("toolu_1"));
        assert!(ToolName.matches(&"a".repeat(128)) && !ToolName.matches(&"a".repeat(129)));
        assert!(ToolReference.matches(&"a".repeat(256)) && !ToolReference.matches(&"a".repeat(257)));
    }
}
