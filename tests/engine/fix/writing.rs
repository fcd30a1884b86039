//! Edits reach the text in its own form and layout, and touch nothing else.

use turnlint::fix::{UnfixedReason, fix_bytes};
use turnlint::rules::examples::*;

use super::{ALL, SAFE, fix, repaired};

fn stuck() -> Value {
    chat([client_tool()], [assistant([text("⛴ \"Looking\"."), text(""), client_call("toolu_1")]), user("Never mind.")])
}

#[test]
fn new_text_matches_the_indentation_and_line_endings() {
    let layouts: [fn(&Value) -> String; 5] = [
        |value| value.to_string(),
        |value| format!("{value:#}\n"),
        |value| format!("{value:#}").replace("  ", "\t").replace('\n', "\r\n"),
        |value| format!("\u{feff}{value:#}").replace("  ", "    "),
        |value| value.to_string().replace("\":", "\": ").replace(",\"", ", \"").replace(",{", ", {"),
    ];
    for layout in layouts {
        assert_eq!(fix(&layout(&stuck()), &ALL).0, layout(&repaired(stuck())));
    }
}

#[test]
fn comments_spellings_and_trailing_commas_stay() {
    let written = |removed: &str| {
        format!(
            r#"[ // saved by hand
  {{ "role": "user", "content": "caf\u00e9 \/" }},
  {{ "role": "assistant", "content": [{removed}/* kept */ {{ "type": "text", "text": "1.0e3" }},] }},
]"#
        )
    };
    assert_eq!(fix(&written(r#"{ "type": "text", "text": "" }, "#), &SAFE).0, written(""));
}

#[test]
fn a_body_inside_a_string_stays_one() {
    let line = |body: Value| format!("{}\n", json!({ "request": { "body": format!("{body:#}") } }));
    assert_eq!(fix(&line(stuck()).repeat(2), &ALL).0, line(repaired(stuck())).repeat(2));
}

#[test]
fn bytes_keep_their_encoding() {
    let encodings: [fn(String) -> Vec<u8>; 3] = [
        String::into_bytes,
        |text| format!("\u{feff}{text}").into_bytes(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
    ];
    for encode in encodings {
        let fixed = fix_bytes(&encode(text_of(stuck())), &Default::default(), &ALL);
        assert_eq!(fixed.output, Some(encode(text_of(repaired(stuck())))));
    }
    let not_utf8: Vec<_> = text_of(stuck()).bytes().map(|byte| if byte == b'?' { 0xe9 } else { byte }).collect();
    assert_eq!(fix_bytes(&not_utf8, &Default::default(), &ALL).output, None);
}

#[test]
fn what_cannot_be_written_back_is_declined_with_the_reason() {
    let text = stuck().to_string();
    for input in [text.replace("\\\"", "").replace('"', "'"), text.replace("\"max_tokens\":", "\"max_tokens\" ")] {
        let (output, outcome) = fix(&input, &ALL);
        assert_eq!(output, input);
        let left = outcome.unfixed.iter().find(|left| left.code == "tool-use-unanswered").unwrap();
        assert_eq!(left.reason, UnfixedReason::Declined);
        assert!(outcome.report.issues.iter().all(|issue| issue.fix.is_none()));
    }
}
