//! What to call a value in a message.

use super::walk::{Kin, Object};
use crate::syntax::Node;

/// `` `max_uses` ``, or ``an item of `tools` ``.
pub(super) fn value_name(value: Node) -> String {
    match (value.key(), value.parent().and_then(Node::key)) {
        (Some(key), _) => format!("`{key}`"),
        (None, Some(key)) => format!("an item of `{key}`"),
        (None, None) => "this value".to_owned(),
    }
}

/// ``this `text` block``, `the request` and so on.
pub(super) fn object_name(object: Object) -> String {
    let node = object.node;
    match object.kin {
        Kin::Union(union) => format!("this `{}` {}", node.str(union.key).unwrap_or_default(), union.label),
        Kin::Tools => format!("this `{}` tool", node.tag().unwrap_or("custom")),
        Kin::None if is_body(object) => "the request".to_owned(),
        Kin::None => value_name(node),
    }
}

pub(super) fn is_body(object: Object) -> bool {
    std::ptr::eq(object.fields, crate::catalog::shapes::BODY.fields)
}

/// What stands before the ellipsis of a string that was shortened for show.
pub(super) fn shown_part(text: &str) -> Option<&str> {
    text.split_once("...").or_else(|| text.split_once('…')).map(|(shown, _)| shown)
}

/// Whether a string only stands for something left out.
pub(super) fn is_ellipsis(node: Node) -> bool {
    node.is("...") || node.is("…")
}

/// Mending a slip is safe where the two words differ only in case and punctuation.
pub(super) fn grade_of_slip(written: &str, meant: &str) -> crate::report::Grade {
    fn letters(word: &str) -> impl Iterator<Item = u8> {
        word.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
    }
    if letters(written).eq(letters(meant)) { crate::report::Grade::Safe } else { crate::report::Grade::Unsafe }
}
