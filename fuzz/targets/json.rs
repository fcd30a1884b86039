//! The JSON parser, held against serde_json.
#![no_main]

use serde_json::Value;
use turnlint::syntax::{Buffer, Kind, Node, SyntaxFault, Tree};

fn rebuild(node: Node) -> Value {
    match node.kind() {
        Kind::String => node.text().into(),
        Kind::Array => node.items().map(rebuild).collect(),
        Kind::Object => node.members().map(|(key, value)| (key.text(), rebuild(value))).collect(),
        _ => serde_json::from_str(node.raw()).unwrap(),
    }
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let buffer = Buffer::input(text);
    let tree = Tree::parse(&buffer);
    if tree.error().is_none_or(|error| error.fault != SyntaxFault::TooDeep) {
        let is_json = serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok();
        assert_eq!(tree.is_strict() && tree.rest() == text.len(), is_json);
    }
    if let Ok(value) = serde_json::from_str::<Value>(text) {
        assert_eq!(rebuild(tree.root()), value);
    }
    assert!(tree.error().is_none_or(|error| text.get(error.span.clone()).is_some()));
    for node in tree.root().descendants().take(64) {
        assert_eq!(text.get(node.place().bytes), Some(node.raw()));
        assert!(node.parent().is_none_or(|parent| parent.contains(node)));
        _ = (node.digest(), node.as_integer(), node.is_blank(), node.is_overridden());
    }
});
