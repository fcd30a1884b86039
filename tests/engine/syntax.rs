//! The JSON parser, held against serde_json.

use proptest::prelude::*;
use serde_json::{Value, json};
use turnlint::syntax::{Buffer, Kind, Node, SyntaxFault, Tree};

use crate::generate::runner;

fn rebuild(node: Node) -> Value {
    match node.kind() {
        Kind::String => node.as_str().into(),
        Kind::Array => node.items().map(rebuild).collect(),
        Kind::Object => node.members().map(|(key, value)| (key.as_str().unwrap(), rebuild(value))).collect(),
        _ => serde_json::from_str(node.raw()).unwrap(),
    }
}

fn any_json() -> impl Strategy<Value = Value> {
    let text = prop::collection::vec(
        prop::sample::select(&['a', ' ', '"', '\\', '\n', '\u{1}', 'é', '😀', '/', '~'][..]),
        0..24,
    );
    let text = text.prop_map(String::from_iter);
    let leaf = prop_oneof![
        Just(Value::Null),
        any::<bool>().prop_map(Value::from),
        any::<i32>().prop_map(|number| json!(f64::from(number) / 8.0)),
        text.clone().prop_map(Value::from),
    ];
    leaf.prop_recursive(4, 32, 5, move |inner| {
        prop_oneof![
            prop::collection::vec(inner.clone(), 0..5).prop_map(Value::from),
            prop::collection::vec((text.clone(), inner), 0..5).prop_map(Value::from_iter),
        ]
    })
}

#[test]
fn every_value_and_pointer_agrees_with_serde_json() {
    let result = runner(500).run(&(any_json(), any::<bool>()), |(value, is_pretty)| {
        let text = if is_pretty { format!("{value:#}") } else { value.to_string() };
        let buffer = Buffer::input(&text);
        let tree = Tree::parse(&buffer);
        prop_assert!(tree.is_strict());
        prop_assert_eq!(&rebuild(tree.root()), &value);
        for node in tree.root().descendants().filter(|&node| node.key() != Some(node)) {
            let is_overridden = |(_, step): (_, Node)| {
                step.key().is_some_and(|key| step.parent().unwrap().member(key.as_str().unwrap()) != Some(step))
            };
            if !node.path_from(tree.root()).any(is_overridden) {
                prop_assert_eq!(value.pointer(&node.place().pointer), Some(&rebuild(node)));
            }
        }
        Ok(())
    });
    result.unwrap();
}

#[test]
fn damaged_text_is_strict_only_if_serde_json_takes_it() {
    let edits = prop::collection::vec(
        (
            any::<prop::sample::Index>(),
            prop::sample::select(&["", "\"", "\\", ",", ":", "{", "]", "0", "-", ".", "e", "\n", "/*", "...", "é"][..]),
        ),
        1..4,
    );
    let result = runner(3000).run(&(any_json(), edits), |(value, edits)| {
        let mut characters: Vec<_> = value.to_string().chars().map(String::from).collect();
        for (place, replacement) in edits {
            *place.get_mut(&mut characters) = replacement.to_owned();
        }
        let text = characters.concat();
        let buffer = Buffer::input(&text);
        let tree = Tree::parse(&buffer);
        let is_json = serde_json::from_str::<serde::de::IgnoredAny>(&text).is_ok();
        prop_assert_eq!(tree.is_strict() && tree.rest() == text.len(), is_json, "{}", text);
        let mut spans = tree.root().descendants().map(Node::span).chain(tree.error().map(|error| error.span.clone()));
        prop_assert!(spans.all(|span| text.get(span).is_some()), "{}", text);
        Ok(())
    });
    result.unwrap();
}

fn with_root<T>(text: &str, read: impl FnOnce(Node) -> T) -> T {
    read(Tree::parse(&Buffer::input(text)).root())
}

#[test]
fn escaped_and_repeated_keys_read_as_the_api_reads_them() {
    assert!(with_root(r#"{"t\u0079pe": "t\u0065xt"}"#, |root| root.tag() == Some("text")));
    assert!(with_root(r#"{"type": "first", "type": "last"}"#, |root| root.tag() == Some("last")));
    assert!(with_root(r#""\ud83d\ude00 \ud83d \udc00""#, |root| root.is("😀 \u{fffd} \u{fffd}")));
}

#[test]
fn numbers_are_read_without_floats() {
    let integer = |text| with_root(text, |root| root.as_integer());
    assert_eq!(["1024", "1024.0", "1.024e3", "-0", "10240E-1"].map(integer), [1024, 1024, 1024, 0, 1024].map(Some));
    assert_eq!(["1.5", "1e-999999999999999999999"].map(integer), [None, None]);
    assert_eq!(["1e400", "-99999999999999999999999"].map(integer), [Some(i64::MAX), Some(-i64::MAX)]);
    let thousandths = |text| with_root(text, |root| root.as_thousandths().unwrap());
    assert_eq!(["0.7", "1.00001", "-0.0001"].map(thousandths), [700, 1001, -1]);
}

#[test]
fn the_first_error_names_its_cause() {
    let cases = [
        (r#"{"a": 1 "b": 2}"#, SyntaxFault::ExpectedComma, "\""),
        (r#"{"a" 1, "b": 2}"#, SyntaxFault::ExpectedColon, "\"a\""),
        (r#"{"a": nope, "b": 2}"#, SyntaxFault::ExpectedValue, "nope"),
        (r#"{"a": [1}"#, SyntaxFault::WrongBracket, "}"),
        ("{\"a\": \"one\n, \"b\": 2}", SyntaxFault::UnclosedString, "\"one"),
        (r#"{"a": "one\x", "b": 2}"#, SyntaxFault::BadStringCharacter, "\\"),
        (r#"{"a": "on"#, SyntaxFault::CutOff, "\"on"),
    ];
    for (text, fault, culprit) in cases {
        let buffer = Buffer::input(text);
        let error = Tree::parse(&buffer).error().cloned().unwrap();
        assert_eq!((error.fault, &text[error.span]), (fault, culprit), "{text}");
    }
}
