//! Hover, completion and links. `‸` marks the cursor.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use turnlint::assist::{self, is_server_tool_type};
use turnlint::report::Range;

const CONVERSATION: &str = r#"{"model": "claude-sonnet-4-6", "max_tokens": 64, "system": "🌊 é",
"tools": [{"type": "code_execution_20260120", "name": "code_execution"}, {"name": "stock", "input_schema": {}}],
"messages": [{"role": "user", "content": "The shop is unavailable"}, {"role": "assistant", "content": [
{"type": "server_tool_use", "id": "srvtoolu_1", "name": "code_execution", "input": {}},
{"type": "tool_use", "id": "toolu_2", "name": "stock", "input": {},
"caller": {"type": "code_execution_20260120", "tool_id": "srvtoolu_1"}}]},
{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_2", "content": "3"}]}]}"#;

fn split(marked: &str) -> (String, usize) {
    let (before, after) = marked.split_once('‸').expect("a cursor");
    ([before, after].concat(), before.encode_utf16().count())
}

fn slice(text: &str, from: u64, to: u64) -> String {
    let units: Vec<_> = text.encode_utf16().collect();
    String::from_utf16(&units[from as usize..(to as usize).min(units.len())]).unwrap()
}

fn in_conversation(marked: &str) -> String {
    let plain = marked.replace('‸', "");
    assert!(CONVERSATION.contains(&plain), "{plain}");
    CONVERSATION.replacen(&plain, marked, 1)
}

fn in_request(members: &str) -> String {
    format!("{{\"model\": \"claude-opus-5\", \"messages\": [],\n{members}\n}}")
}

fn hover(marked: &str) -> String {
    let (text, offset) = split(marked);
    assist::hover(&text, offset).map(|hover| hover.markdown).unwrap_or_default()
}

fn labels(marked: &str) -> Vec<String> {
    let (text, offset) = split(marked);
    let suggestions = assist::complete(&text, offset).map(|found| found.suggestions).unwrap_or_default();
    suggestions.into_iter().map(|suggestion| suggestion.label).collect()
}

/// The document after taking a suggestion.
fn accept(marked: &str, label: &str) -> String {
    let (text, offset) = split(marked);
    let found = assist::complete(&text, offset).unwrap_or_else(|| panic!("nothing is offered in {marked}"));
    let taken = found.suggestions.iter().find(|suggestion| suggestion.label == label).expect(label);
    let (head, tail) = (slice(&text, 0, found.range.start.offset), slice(&text, found.range.end.offset, 1 << 20));
    format!("{head}{}‸{}{tail}", taken.before, taken.after)
}

/// The lines of the definitions, and of the references.
fn linked_lines(marked: &str) -> (Vec<u64>, Vec<u64>) {
    let (text, offset) = split(marked);
    let links = assist::links(&text, offset);
    let lines = |ranges: &[Range]| ranges.iter().map(|range| range.start.line).collect();
    (lines(&links.definitions), lines(&links.references))
}

#[test]
fn hover_explains_each_kind_of_word() {
    let failure = r#"{"type": "web_fetch_tool_result", "content": {"error_code": "url_not_al‸lowed"}}"#;
    for (marked, expected) in [
        (in_conversation("code_exec‸ution_20260120"), "programmatic calling"),
        (in_conversation("claude-sonnet-4-6‸"), "Dynamic filtering: yes"),
        (in_conversation("‸max_tokens"), "Required: integer from 0"),
        (in_conversation("cal‸ler"), "Who made the call"),
        (in_conversation("server_to‸ol_use"), "Required: `id`, `name`, `input`"),
        (in_conversation("tool‸u_2"), "made by the code on line 4. It is **complete**. Its result is on line 7"),
        (in_conversation("srvtool‸u_1"), "code execution tool, on line 4. It is **pending**"),
        (in_request(r#""betas": ["advisor-‸tool-2026-03-01"]"#), "Turns on `advisor_20260301`"),
        (in_request(r#""fallbacks": [{"model": "us.anthropic.claude-3-‸haiku-20240307-v1:0"}]"#), "Retired"),
        (r#"{"type": "message", "role": "assistant", "content": [], "stop_reason": "pause_‸turn"}"#.into(), "paused"),
        (r#"{"type": "error", "error": {"type": "overloaded_‸error", "message": "Overloaded"}}"#.into(), "HTTP 529"),
        (failure.into(), "robots.txt"),
    ] {
        assert!(hover(&marked).contains(expected), "{marked}\ngave: {}", hover(&marked));
    }
}

#[test]
fn hover_leaves_prose_and_other_files_alone() {
    assert_eq!(hover(&in_conversation("unavail‸able")), "");
    assert_eq!(hover(r#"{"name": "app", "favourite": "claude-‸opus-5"}"#), "");
}

#[test]
fn hover_ranges_count_utf16_units_and_the_byte_order_mark() {
    let (text, offset) = split(&format!("\u{feff}{}", in_conversation("too‸ls").replace('\n', "\r\n")));
    let range = assist::hover(&text, offset).unwrap().range;
    assert_eq!(slice(&text, range.start.offset, range.end.offset), "tools");
}

#[test]
fn hover_reads_inside_a_body_that_is_a_string() {
    let body = r#"{\"model\":\"m\",\"messages\":[],\"tools\":[{\"type\":\"web_search_20250305\",\"max_‸uses\":1}]}"#;
    assert!(hover(&format!(r#"{{"request": {{"body": "{body}"}}}}"#)).contains("The most calls"));
}

#[test]
fn a_value_is_completed_however_far_it_is_typed() {
    let done = in_request(r#""tools": [{"type": "web_search_20260209"‸}]"#);
    for typed in ["‸", "web‸", "\"‸", "\"‸\"", "\"web_s‸", "\"web_s‸\"", "\"web_‸fetch_20250910\""] {
        assert_eq!(accept(&in_request(&format!(r#""tools": [{{"type": {typed}}}]"#)), "web_search_20260209"), done);
    }
    assert!(labels(r#"{"model": "claude-opus-5", "tools": [{"type": "‸"#).contains(&"advisor_20260301".into()));
}

#[test]
fn a_key_comes_with_its_colon_and_comma_unless_it_has_them() {
    let tool = |members: &str| format!(r#"{{"type": "web_search_20250305", {members}}}"#);
    assert_eq!(accept(&tool("all‸"), "allowed_domains"), tool(r#""allowed_domains": [‸]"#));
    assert_eq!(accept(&tool("\"‸\"\n\"max_uses\": 1"), "name"), tool("\"name\": \"‸\",\n\"max_uses\": 1"));
    assert_eq!(accept(&tool(r#""max‸Uses": 1"#), "max_uses"), tool(r#""max_uses"‸: 1"#));
}

#[test]
fn keys_are_those_of_the_version_that_are_not_there_yet() {
    let keys = |tag: &str| labels(&format!(r#"{{"type": "{tag}", "name": "web_fetch", ‸}}"#));
    assert!(keys("web_fetch_20260309").contains(&"use_cache".into()));
    assert!(!keys("web_fetch_20250910").iter().any(|key| ["use_cache", "name", "type"].contains(&key.as_str())));
}

#[test]
fn a_whole_tool_has_its_required_fields() {
    let advisor = r#""tools": [{ "type": "advisor_20260301", "name": "advisor", "model": "‸" }]"#;
    assert_eq!(accept(&in_request(r#""tools": [‸]"#), "advisor_20260301"), in_request(advisor));
    let advisors = labels(&in_request(advisor));
    assert!(advisors.contains(&"claude-opus-5".into()) && !advisors.contains(&"claude-sonnet-4-6".into()));
}

#[test]
fn names_and_ids_come_from_the_conversation() {
    assert_eq!(labels(&CONVERSATION.replace(r#"_id": "toolu_2""#, r#"_id": "‸""#)), ["toolu_2"]);
    assert_eq!(labels(&CONVERSATION.replace(r#"_id": "srvtoolu_1""#, r#"_id": ‸"#)), ["srvtoolu_1"]);
    let choice = r#""tool_choice": {"type": "tool", "name": "‸"}, "system""#;
    assert_eq!(labels(&CONVERSATION.replace(r#""system""#, choice)), ["code_execution", "stock"]);
}

#[test]
fn error_codes_are_those_of_the_result() {
    let content = r#"{"type": "web_search_tool_result_error", "error_code": "‸"}"#;
    let codes = labels(&format!(r#"{{"type": "web_search_tool_result", "content": {content}}}"#));
    assert!(codes.contains(&"query_too_long".into()) && !codes.contains(&"url_too_long".into()));
}

#[test]
fn betas_are_completed_in_a_body_and_in_a_header() {
    let beta = "advisor-tool-2026-03-01";
    assert_eq!(accept(&in_request(r#""betas": [‸]"#), beta), in_request(&format!(r#""betas": ["{beta}"‸]"#)));
    let exchange = |headers: &str| format!(r#"{{"request": {{"headers": {{{headers}}}, "body": {{}}}}}}"#);
    let header = |value: &str| exchange(&format!(r#""Anthropic-Beta": "{value}""#));
    assert_eq!(accept(&header("adv‸"), beta), header(&format!("{beta}‸")));
    assert_eq!(accept(&header("compact-2026-01-12, ‸"), beta), header(&format!("compact-2026-01-12, {beta}‸")));
    assert_eq!(labels(&exchange(r#""anthropic-beta": "", "‸""#)), [""; 0]);
}

#[test]
fn a_plan_has_its_own_keys_and_a_request() {
    let plan = |members: &str| format!(r#"{{"schema_version": 1, "activation": "server-tools", {members}}}"#);
    assert!(labels(&plan("‸")).starts_with(&["request".into(), "governance".into()]));
    assert!(labels(&plan(r#""governance": {"continuation": {"‸"}}"#)).contains(&"max_pause_turns".into()));
    assert_eq!(labels(&plan(r#""governance": {"zdr": ‸}"#)), ["true", "false"]);
    assert!(labels(&plan(r#""request": {‸}"#)).contains(&"tools".into()));
    assert!(hover(&plan(r#""governance": {"z‸dr": true}"#)).starts_with("Required: boolean"));
}

#[test]
fn each_line_of_a_log_is_completed() {
    let line = r#"{"model": "claude-opus-5", "max_tokens": 1, "messages": []}"#;
    let log = format!("{line}\n{}\n{line}\n", line.replace("[]}", r#"[], "service_tier": "‸}"#));
    assert_eq!(labels(&log), ["auto", "standard_only"]);
}

#[test]
fn nothing_is_offered_in_prose_comments_schemas_or_other_files() {
    for marked in [
        in_conversation("The shop ‸is"),
        in_request("// ‸"),
        in_request(r#""service_tier": "auto"‸"#),
        in_request(r#""tools": [{"name": "a", "input_schema": {"properties": {"model": "‸"}}}]"#),
        r#"{"name": "app", "type": "‸"}"#.into(),
        r#"{"model": "claude-opus-5", "permissions": {}, "‸"}"#.into(),
    ] {
        assert_eq!(labels(&marked), [""; 0], "{marked}");
    }
}

#[test]
fn links_join_a_call_its_result_its_caller_and_its_tool() {
    assert_eq!(linked_lines(&in_conversation(r#""id": "too‸lu_2""#)), (vec![7], vec![5, 7]));
    assert_eq!(linked_lines(&in_conversation(r#"_id": "too‸lu_2""#)), (vec![5], vec![5, 7]));
    assert_eq!(linked_lines(&in_conversation(r#"_id": "srv‸toolu_1""#)), (vec![4], vec![4, 6]));
    assert_eq!(linked_lines(&in_conversation(r#"2", "name": "st‸ock""#)), (vec![2], vec![]));
    assert_eq!(linked_lines(&in_conversation("sh‸op")), (vec![], vec![]));
}

#[test]
fn links_cross_the_exchanges_of_a_log() {
    let call = r#"{"type": "tool_use", "id": "toolu_1", "name": "a", "input": {}}"#;
    let response = format!(r#"{{"type": "message", "role": "assistant", "content": [{call}]}}"#);
    let result = r#"{"role": "user", "content": [{"type": "tool_result", "tool_use_id": "toolu_1"}]}"#;
    let request = format!(r#"{{"model": "m", "thread": {{"type": "continue"}}, "messages": [{result}]}}"#);
    let mark = |text: &str| text.replace("toolu_1", "toolu‸_1");
    for (marked, line) in
        [(format!("{}\n{request}", mark(&response)), 2), (format!("{response}\n{}", mark(&request)), 1)]
    {
        assert_eq!(linked_lines(&marked), (vec![line], vec![1, 2]));
        assert!(hover(&marked).contains("**complete**"), "{}", hover(&marked));
    }
}

#[test]
fn only_types_that_no_other_api_has_are_server_tool_types() {
    for tag in ["web_search_20250305", "web_fetch_20991231", "advisor_2026031", "tool_search_tool_bm25"] {
        assert!(is_server_tool_type(tag), "{tag}");
    }
    for tag in ["web_search", "web_search_", "web_search_2025_08_26", "mcp_toolset", "bash_20250124", "custom", ""] {
        assert!(!is_server_tool_type(tag), "{tag}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(8), failure_persistence: None, ..Default::default() })]

    #[test]
    fn ranges_hold_the_cursor_in_any_damaged_text(at in 0..700_usize, cut in 0..40_usize, typed in "[\"\\\\{}\\[,:a🌊\n]{0,3}") {
        let head: String = CONVERSATION.chars().take(at).chain(typed.chars()).collect();
        let tail: String = CONVERSATION.chars().skip(at + cut).collect();
        let (text, offset) = split(&format!("{head}‸{tail}"));
        let ranges = [assist::hover(&text, offset).map(|it| it.range), assist::complete(&text, offset).map(|it| it.range)];
        for range in ranges.into_iter().flatten() {
            prop_assert!((range.start.offset..=range.end.offset).contains(&(offset as u64)));
            prop_assert_eq!(range.start.line, range.end.line);
        }
        for range in assist::links(&text, offset).references {
            prop_assert!(slice(&text, range.start.offset, range.end.offset).starts_with(['"', '{']), "{:?}", range);
        }
    }
}
