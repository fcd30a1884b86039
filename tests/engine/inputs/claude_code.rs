use turnlint::formats::claude_code::{Branch, index_lines};
use turnlint::report::InputKind;
use turnlint::rules::examples::*;
use turnlint::syntax::Buffer;

use super::{culprit, issue};
use crate::support::{check, codes, faults};

fn line(uuid: &str, parent: &str, fields: Value) -> Value {
    let parent = Some(parent).filter(|parent| !parent.is_empty());
    with(with(json!({ "parentUuid": parent, "isSidechain": false }), fields), json!({ "uuid": uuid }))
}

fn prompt(uuid: &str, parent: &str) -> Value {
    line(uuid, parent, json!({ "type": "user", "message": ask() }))
}

fn says(uuid: &str, parent: &str, response: &str, block: Value) -> Value {
    let message = with(assistant([block]), json!({ "id": response, "model": "claude-opus-4-6" }));
    line(uuid, parent, json!({ "type": "assistant", "message": message }))
}

fn answers(uuid: &str, parent: &str, call: &str) -> Value {
    line(uuid, parent, json!({ "type": "user", "message": user([client_result(call)]) }))
}

fn api_error(uuid: &str, parent: &str, error: &str) -> Value {
    with(says(uuid, parent, uuid, text(error)), json!({ "isApiErrorMessage": true }))
}

fn boundary(uuid: &str, metadata: Value) -> Value {
    line(uuid, "", json!({ "type": "system", "subtype": "compact_boundary", "compactMetadata": metadata }))
}

fn file(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

fn branch(lines: &[Value]) -> Branch {
    Branch::of(&index_lines(&Buffer::input(&file(lines)), &mut |_, _| {}))
}

/// The uuids of the live lines, in the order of sending.
fn sent(lines: &[Value]) -> String {
    let uuids: Vec<_> = branch(lines).lines.iter().map(|&at| lines[at]["uuid"].as_str().unwrap()).collect();
    uuids.join(" ")
}

fn split_search() -> Vec<Value> {
    let command =
        json!({ "type": "system", "subtype": "local_command", "content": "<command-name>/mcp</command-name>" });
    vec![
        json!({ "type": "summary", "summary": "Ferries", "leafUuid": "x" }),
        prompt("p", ""),
        says("call", "p", "msg_1", search_call("srvtoolu_1")),
        line("command", "call", command),
        says("result", "command", "msg_1", search_result("srvtoolu_1")),
        prompt("q", "result"),
    ]
}

#[test]
fn parallel_calls_and_results_off_the_chain_are_sent() {
    let lines = [
        prompt("p", ""),
        says("a", "p", "msg_1", client_call("toolu_a")),
        says("b", "a", "msg_1", client_call("toolu_b")),
        answers("rb", "b", "toolu_b"),
        answers("ra", "a", "toolu_a"),
        says("end", "ra", "msg_2", text("Done.")),
    ];
    assert_eq!(sent(&lines), "p a b rb ra end");
    let report = check(file(&lines));
    assert_eq!((report.kind, report.form), (InputKind::Transcript, Some("Claude Code transcript")));
    assert_eq!(codes(&report), [""; 0]);
}

#[test]
fn a_response_is_one_turn_and_results_go_first() {
    let lines = [
        prompt("p", ""),
        says("a", "p", "msg_1", client_call("toolu_a")),
        answers("ra", "a", "toolu_a"),
        prompt("reminder", "ra"),
        says("b", "reminder", "msg_1", client_call("toolu_b")),
        line("progress", "b", json!({ "type": "progress" })),
        answers("rb", "progress", "toolu_b"),
    ];
    assert_eq!(sent(&lines), "p a b ra rb reminder");
    assert_eq!(faults(&check(file(&lines))), [""; 0]);
}

#[test]
fn a_rewound_branch_and_a_side_chain_are_left_out() {
    let aside = |line| with(line, json!({ "isSidechain": true }));
    let lines = [
        prompt("p", ""),
        says("a", "p", "msg_1", text("Which port?")),
        prompt("old", "a"),
        says("lost", "old", "msg_2", client_call("toolu_a")),
        prompt("new", "a"),
        aside(prompt("task", "")),
        aside(says("agent", "task", "msg_3", client_call("toolu_b"))),
    ];
    assert_eq!(sent(&lines), "p a new");
    assert_eq!(sent(&lines[5..]), "task agent");
}

#[test]
fn a_result_that_was_replaced_on_the_chain_is_not_sent_twice() {
    let call = says("a", "p", "msg_1", client_call("toolu_a"));
    assert_eq!(
        sent(&[prompt("p", ""), call, answers("old", "a", "toolu_a"), answers("new", "a", "toolu_a")]),
        "p a new"
    );
}

#[test]
fn history_starts_after_the_last_compaction() {
    let mut lines = split_search();
    lines.extend([boundary("boundary", json!({})), prompt("summary", "boundary"), prompt("next", "summary")]);
    assert_eq!(sent(&lines), "summary next");
    assert_eq!(codes(&check(file(&lines))), [""; 0]);
}

#[test]
fn what_a_compaction_kept_follows_its_summary() {
    let kept = json!({ "preservedSegment": { "headUuid": "q", "tailUuid": "b", "anchorUuid": "summary" } });
    for parent in ["summary", "b"] {
        let lines = [
            prompt("p", ""),
            prompt("q", "p"),
            says("b", "q", "msg_1", text("At 07:15.")),
            boundary("boundary", kept.clone()),
            prompt("summary", "boundary"),
            prompt("next", parent),
        ];
        assert_eq!(sent(&lines), "summary q b next");
    }
}

#[test]
fn a_command_between_a_server_call_and_its_result_parts_them() {
    let text = file(&split_search());
    let report = check(text.clone());
    let first = &report.issues[0];
    assert!(!report.valid && first.code.starts_with("server-"), "{report:#?}");
    assert!(["/2/message/content/0", "/4/message/content/0"].iter().any(|block| first.pointer.starts_with(block)));
    assert!(culprit(&text, first).contains("srvtoolu_1"));
}

#[test]
fn only_an_error_that_no_response_follows_is_the_verdict() {
    let mut lines = vec![prompt("p", ""), api_error("e", "p", "API Error: 529 Overloaded"), prompt("again", "e")];
    assert_eq!((sent(&lines).as_str(), branch(&lines).verdict), ("p again", Some(1)));
    lines.push(says("a", "again", "msg_1", text("At 07:15.")));
    assert_eq!(branch(&lines).verdict, None);
}

#[test]
fn a_damaged_line_hides_no_other_and_causes_no_false_fault() {
    let mut lines = split_search();
    lines.extend([says("a", "q", "msg_2", client_call("toolu_a")), answers("ra", "a", "toolu_a"), prompt("z", "ra")]);
    let text = file(&lines);
    let whole = lines[6].to_string();
    let report = check(text.replace(&whole, &whole[..90]));
    assert!(issue(&report, "input-cut-off").pointer.starts_with("/6"));
    assert_eq!(faults(&report)[1..], faults(&check(text))[..]);
}

#[test]
fn an_excerpt_draws_no_fault_for_what_came_before_it() {
    let report = check(file(&[answers("ra", "gone", "toolu_a"), says("b", "ra", "msg_2", text("Done."))]));
    assert_eq!(codes(&report), ["input-elided"]);
}

#[test]
fn parents_that_form_a_loop_end_the_chain() {
    assert_eq!(sent(&[prompt("a", "b"), prompt("b", "a")]), "a b");
}

#[test]
fn the_agent_sdks_output_is_read_in_file_order() {
    let lines = [
        json!({ "type": "system", "subtype": "init", "model": "claude-opus-4-6", "tools": ["Bash"] }),
        json!({ "type": "assistant", "message": assistant([client_call("toolu_a")]), "parent_tool_use_id": null }),
        json!({ "type": "user", "message": ask(), "parent_tool_use_id": "toolu_a" }),
        json!({ "type": "user", "message": user([client_result("toolu_a"), client_result("toolu_b")]) }),
    ];
    assert_eq!(faults(&check(file(&lines))), ["tool-result-orphaned at /3/message/content/1/tool_use_id"]);
}

#[test]
fn a_trailing_error_is_tied_to_the_issue_that_explains_it() {
    let mut lines = split_search();
    let clean = check(file(&lines));
    let error = "API Error: 400 messages.3.content.0: unexpected `tool_use_id` found in `web_search_tool_result` blocks: \
                 srvtoolu_1. Each `web_search_tool_result` block must have a corresponding `server_tool_use` block before it.";
    lines.push(api_error("e", "q", error));
    let report = check(file(&lines));
    assert_eq!(faults(&report), faults(&clean));
    assert!(report.issues[0].related.iter().any(|related| related.pointer == "/6/message/content/0/text"));
}

#[test]
fn a_size_error_lists_the_largest_blocks() {
    let long = |uuid, parent, size| says(uuid, parent, uuid, text(&"x".repeat(size)));
    let lines =
        [prompt("p", ""), long("a", "p", 2000), long("b", "a", 9000), api_error("e", "b", "Prompt is too long")];
    let report = check(file(&lines));
    let listed: Vec<_> = issue(&report, "api-refused").related.iter().map(|related| related.pointer.as_str()).collect();
    assert_eq!(listed, ["/2/message/content/0", "/1/message/content/0"]);
}

#[test]
fn a_failure_of_the_service_leaves_a_transcript_valid() {
    for error in ["API Error: Connection error.", "API Error: 529 Overloaded", "Credit balance is too low"] {
        let report = check(file(&[prompt("p", ""), api_error("e", "p", error)]));
        assert_eq!((report.valid, codes(&report)), (true, vec!["api-failed"]));
    }
}
