//! Files as they are saved, given whole or in chunks.

use turnlint::rules::examples::*;
use turnlint::{Report, Session};

use super::issue;
use super::writers::{gzip, utf16};
use crate::support::{check, codes};

fn check_bytes(bytes: &[u8]) -> Report {
    let whole = Session::new(&Default::default()).check_bytes(bytes);
    let mut session = Session::new(&Default::default());
    bytes.chunks(4099).for_each(|chunk| session.push(chunk));
    assert_eq!(json!(session.finish()), json!(whole));
    whole
}

/// Long enough to be read a line at a time. Its last line has a fault.
fn log() -> String {
    let clean = unanswered(request(json!({ "system": "é😀".repeat(500) })));
    let faulty = unanswered(request(json!({ "messages": [user([client_result("toolu_1")])] })));
    format!("{}{faulty}\r\n", format!("{clean}\r\n\r\n").repeat(120))
}

#[test]
fn every_encoding_gives_the_report_of_the_text() {
    let text = log();
    let (first, second) = text.as_bytes().split_at(1001);
    let big_endian = utf16(&text).chunks(2).flat_map(|unit| [unit[1], unit[0]]).collect();
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16(&text),
        big_endian,
        gzip(&utf16(&text)),
        [gzip(first), gzip(second)].concat(),
    ] {
        assert_eq!(json!(check_bytes(&bytes)), json!(check(text.as_str())));
    }
}

#[test]
fn bad_bytes_in_one_line_hide_no_other() {
    let mut bytes = log().into_bytes();
    let at = bytes.iter().position(|&byte| byte == 0xc3).unwrap();
    bytes[at] = 0xe9;
    let report = check_bytes(&bytes);
    assert_eq!(codes(&report), ["input-unreadable", "tool-result-orphaned"]);
    assert_eq!(report.issues.iter().map(|issue| issue.range.unwrap().start.line).collect::<Vec<_>>(), [1, 241]);
}

#[test]
fn what_cannot_be_decoded_is_named() {
    let text = request(json!({})).to_string();
    let packed = gzip(text.as_bytes());
    for (bytes, code, cause) in [
        (&utf16(&text)[2..], "input-unreadable", "UTF-16 without a byte order mark"),
        (&[0xff, 0xfe, 0, 0, b'{', 0, 0, 0], "input-unreadable", "UTF-32"),
        (&packed[..packed.len() - 12], "input-unreadable", "gzip"),
    ] {
        let report = check_bytes(bytes);
        assert!(!report.valid && issue(&report, code).message.contains(cause), "{report:#?}");
    }
}

#[test]
fn a_comment_line_in_a_log_is_no_entry() {
    let line = unanswered(request(json!({})));
    let report = check(format!("// Exported today\n{line}\n  // And again\n{line}\n"));
    assert_eq!((report.valid, report.issues.len()), (true, 0));
}
