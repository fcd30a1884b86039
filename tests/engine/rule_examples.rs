//! Runs every rule's examples, and holds every rule to the same standard.

use std::collections::HashSet;

use turnlint::rules::{self, Basis, Level};

use turnlint::syntax::{Buffer, Tree};

use crate::support::{check, codes, faults};

fn assert_none(complaints: Vec<String>) {
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}

#[test]
fn a_failing_example_draws_its_rule_and_no_other_fault() {
    let mut complaints = Vec::new();
    for rule in rules::all() {
        for (position, example) in (rule.examples)().fails.into_iter().enumerate() {
            let report = check(example);
            let faults = faults(&report);
            let is_own = |fault: &String| fault.starts_with(&format!("{} ", rule.code));
            if !codes(&report).contains(&rule.code) || !faults.iter().all(is_own) {
                complaints.push(format!("{} fails[{position}] draws {faults:?} of {:?}", rule.code, codes(&report)));
            }
        }
    }
    assert_none(complaints);
}

#[test]
fn a_passing_example_draws_no_fault() {
    let mut complaints = Vec::new();
    for rule in rules::all() {
        for (position, example) in (rule.examples)().passes.into_iter().enumerate() {
            let report = check(example);
            if codes(&report).contains(&rule.code) || !faults(&report).is_empty() {
                complaints.push(format!(
                    "{} passes[{position}] draws {:?} of {:?}",
                    rule.code,
                    faults(&report),
                    codes(&report)
                ));
            }
        }
    }
    assert_none(complaints);
}

#[test]
fn codes_are_unique_and_kebab_case() {
    let mut seen = HashSet::new();
    for rule in rules::all() {
        assert!(seen.insert(rule.code), "{} is declared twice", rule.code);
        let is_word =
            |word: &str| !word.is_empty() && word.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit());
        assert!(rule.code.split('-').all(is_word), "{}", rule.code);
    }
}

#[test]
fn a_rule_of_the_api_has_a_source() {
    let unsourced =
        rules::all().filter(|rule| rule.basis == Basis::Api && rule.level != Level::Gap && rule.sources.is_empty());
    assert_none(unsourced.map(|rule| rule.code.to_owned()).collect());
}

/// The same JSON, with every letter of every key and string written as an escape.
fn with_escapes(json: &str) -> String {
    let buffer = Buffer::input(json);
    let tree = Tree::parse(&buffer);
    let (mut escaped, mut copied) = (String::new(), 0);
    for string in tree.root().descendants().filter(|node| node.is_string()) {
        escaped.extend([&json[copied..string.span().start], "\""]);
        escaped.extend(string.text().encode_utf16().map(|unit| format!("\\u{unit:04x}")));
        copied = string.span().end - 1;
    }
    escaped + &json[copied..]
}

#[test]
fn an_escaped_spelling_gets_past_no_rule() {
    let examples = rules::all().flat_map(|rule| (rule.examples)().fails);
    let json = examples.filter(|text| text.len() < 100_000 && serde_json::from_str::<serde_json::Value>(text).is_ok());
    let changed = json.map(|text| (codes(&check(text.as_str())), codes(&check(with_escapes(&text)))));
    assert_eq!(Vec::from_iter(changed.filter(|(plain, escaped)| plain != escaped)), []);
}
