//! Pointers, ranges, API paths and counts.

use turnlint::Session;
use turnlint::report::{Range, Report};
use turnlint::rules::examples::*;

use crate::support::{check, codes, faults};

fn slice(text: &str, range: Option<Range>) -> String {
    let (units, range): (Vec<_>, _) = (text.encode_utf16().collect(), range.unwrap());
    String::from_utf16(&units[range.start.offset as usize..range.end.offset as usize]).unwrap()
}

fn orphan_after(words: &str) -> Value {
    request(json!({ "messages": [user(words), user([client_result("toolu_1")])] }))
}

#[test]
fn ranges_count_utf16_units_after_emoji_and_crlf() {
    let text = text_of(orphan_after(&"😀é".repeat(700))).replace('\n', "\r\n");
    let issue = &check(text.as_str()).issues[0];
    assert_eq!(slice(&text, issue.range), "\"toolu_1\"");
    let start = issue.range.unwrap().start;
    let line = text.lines().nth(start.line as usize - 1).unwrap();
    assert!(line[start.column as usize - 1..].starts_with("\"toolu_1\""));
}

#[test]
fn a_string_that_holds_a_body_is_stepped_into() {
    let text = text_of(json!([{ "request": { "body": orphan_after("😀 \"quoted\"\n").to_string() } }]));
    let issue = &check(text.as_str()).issues[0];
    assert_eq!(issue.pointer, "/0/request/body/messages/1/content/0/tool_use_id");
    assert_eq!(slice(&text, issue.range), "\\\"toolu_1\\\"");
}

#[test]
fn the_api_path_counts_merged_messages() {
    let issue = &check(orphan_after("Hello")).issues[0];
    assert_eq!(issue.pointer, "/messages/1/content/0/tool_use_id");
    assert_eq!(issue.api_path.as_deref(), Some("messages.0.content.1.tool_use_id"));
}

#[test]
fn an_issue_of_an_assembled_message_is_placed_in_the_stream() {
    let failure = server_error("srvtoolu_1", "web_search_tool_result", "unavailable");
    let events = [block_start(0, search_call("srvtoolu_1")), block_stop(0), block_start(1, failure), block_stop(1)];
    let text = text_of(json!([exchange(declaring([search_tool()]), stream(events, "end_turn").into())]));
    let issue = &check(text.as_str()).issues[0];
    assert_eq!(
        (issue.code, issue.pointer.as_str()),
        ("server-call-failed", "/0/response/body/3/content_block/content/error_code")
    );
    assert_eq!(slice(&text, issue.range), "\\\"unavailable\\\"");
}

#[test]
fn a_fault_that_many_requests_repeat_is_reported_once_with_its_count() {
    let report = check(vec![unanswered(orphan_after("Hello")); 50]);
    assert_eq!(codes(&report), ["tool-result-orphaned"]);
    assert_eq!(report.issues[0].count, Some(50));
}

#[test]
fn a_recorded_refusal_is_tied_to_its_cause() {
    let message = "messages.0.content.1: unexpected `tool_use_id` found in `tool_result` blocks: toolu_1.";
    let report = check(refused(orphan_after("Hello"), 400, "invalid_request_error", message));
    assert_eq!(codes(&report), ["tool-result-orphaned"]);
    assert_eq!(report.issues[0].related[0].pointer, "/response/body/error/message");
}

#[test]
fn an_unexplained_refusal_is_placed_where_its_path_points() {
    let sent = request(json!({ "messages": [ask(), user([text("And back?")])] }));
    let report = check(refused(sent, 400, "invalid_request_error", "messages.0.content.1.text.text: A new objection"));
    assert_eq!(faults(&report), ["api-refused at /request/body/messages/1/content/0/text"]);
}

#[test]
fn a_log_gives_the_same_report_however_it_is_cut_into_chunks() {
    let lost =
        replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()], [search_call("srvtoolu_1")]);
    let log = format!("{}\n\n{}\r\n{{\"request\": oops}}\n{}", lost[0], unanswered(orphan_after("😀")), lost[1]);
    let as_json = |report: &Report| serde_json::to_value(report).unwrap();
    let whole = check(log.as_str());
    let expected = [
        "tool-result-orphaned at /1/request/body/messages/1/content/0/tool_use_id",
        "syntax-error at /2/request",
        "server-call-unanswered at /3/request/body/messages/1/content/0",
    ];
    assert_eq!(faults(&whole), expected);
    for size in [1, 7, 500, log.len()] {
        let mut session = Session::new(&Default::default());
        log.as_bytes().chunks(size).for_each(|chunk| session.push(chunk));
        assert_eq!(as_json(&session.finish()), as_json(&whole), "in chunks of {size}");
    }
}
