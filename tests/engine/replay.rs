//! Requests are linked to responses by content, and only differences that matter are reported.

use turnlint::rules::examples::*;

use crate::support::{check, faults};

fn searched(id: &str) -> Vec<Value> {
    vec![search_call(id), search_result(id), cited_text()]
}

fn without_citations(mut blocks: Vec<Value>) -> Vec<Value> {
    blocks[2]["citations"] = Value::Null;
    blocks
}

fn asking(question: &str, rest: &[Value]) -> Value {
    with(declaring([search_tool()]), json!({ "messages": ([&[user(question)], rest].concat()) }))
}

fn follow_up(question: &str, sent: Vec<Value>) -> Value {
    unanswered(asking(question, &[assistant(sent), user("And the last?")]))
}

#[test]
fn interleaved_conversations_and_retries_link_to_the_right_response() {
    let answered = |question, id| exchange(asking(question, &[]), response(searched(id), "end_turn"));
    let report = check([
        answered("North?", "srvtoolu_n1"),
        answered("South?", "srvtoolu_s1"),
        answered("North?", "srvtoolu_n2"),
        follow_up("South?", searched("srvtoolu_s1")),
        follow_up("North?", without_citations(searched("srvtoolu_n1"))),
    ]);
    assert_eq!(faults(&report), ["citations-dropped at /4/request/body/messages/1/content/2"]);
    assert_eq!(report.issues[0].related[0].pointer, "/0/response/body/content/2");
}

#[test]
fn a_turn_that_no_response_resembles_is_not_compared() {
    let first = exchange(asking("North?", &[]), response(searched("srvtoolu_1"), "end_turn"));
    assert!(faults(&check([first, follow_up("North?", vec![text("Written by hand.")])])).is_empty());
}

#[test]
fn a_response_is_found_again_after_the_history_before_it_was_trimmed() {
    let first = exchange(asking("North?", &[]), response(searched("srvtoolu_1"), "end_turn"));
    let report = check([first, follow_up("A summary.", without_citations(searched("srvtoolu_1")))]);
    assert_eq!(faults(&report), ["citations-dropped at /1/request/body/messages/1/content/2"]);
}

#[test]
fn harmless_differences_are_silent() {
    let mut returned = searched("srvtoolu_1");
    returned[0]["caller"] = json!({ "type": "direct" });
    returned[1]["content"][0]["page_age"] = Value::Null;
    let mut sent = searched("srvtoolu_1");
    sent[0] = json!({ "input": { "query": "ferry times" }, "name": "web_search", "id": "srvtoolu_1", "type": "server_tool_use" });
    sent[2]["cache_control"] = json!({ "type": "ephemeral" });
    assert!(faults(&check(replayed(returned, sent))).is_empty());
}

#[test]
fn a_fault_that_a_loss_causes_points_at_both_places_once() {
    let mut sent = searched("srvtoolu_1");
    sent[1]["content"][0] = with(search_hit(), json!({ "encrypted_content": null }));
    let report = check(replayed(searched("srvtoolu_1"), sent));
    assert_eq!(faults(&report).len(), 1, "{:?}", faults(&report));
    assert!(report.issues[0].pointer.starts_with("/1/request/body/messages/1/content/1/content/0"));
    assert_eq!(report.issues[0].related[0].pointer, "/0/response/body/content/1");
}

#[test]
fn a_server_turn_sent_back_as_a_client_pair_is_named() {
    let as_client = with(search_call("toolu_9"), json!({ "type": "tool_use" }));
    let report = check([
        exchange(asking("North?", &[]), response(searched("srvtoolu_1"), "end_turn")),
        unanswered(asking(
            "North?",
            &[assistant([as_client]), user([client_result("toolu_9")]), assistant("At 07:15."), ask()],
        )),
    ]);
    assert_eq!(faults(&report), ["server-turn-flattened at /1/request/body/messages/1/content/0"]);
}

#[test]
fn a_streamed_response_is_compared_like_any_other() {
    let events = [
        block_start(0, with(thinking(""), json!({ "thinking": "" }))),
        block_delta(0, json!({ "type": "thinking_delta", "thinking": "Step " })),
        block_delta(0, json!({ "type": "thinking_delta", "thinking": "a." })),
        block_delta(0, json!({ "type": "signature_delta", "signature": "a" })),
        block_stop(0),
    ];
    let first = exchange(asking("North?", &[]), stream(events.into_iter().chain(text_events(1)), "end_turn").into());
    let sending = |block| check([first.clone(), follow_up("North?", vec![block, text("At 07:15.")])]);
    assert!(faults(&sending(thinking("a"))).is_empty());
    let edited = sending(with(thinking("a"), json!({ "thinking": "Step a. " })));
    assert_eq!(faults(&edited), ["thinking-modified at /1/request/body/messages/1/content/0"]);
    assert_eq!(edited.issues[0].related[0].pointer, "/0/response/body/1/content_block");
}

#[test]
fn paused_content_that_is_not_appended_whole_is_reported() {
    let paused = [search_call("srvtoolu_1"), search_result("srvtoolu_1"), search_call("srvtoolu_2")];
    let first = exchange(asking("North?", &[]), response(paused.clone(), "pause_turn"));
    let report = check([first, unanswered(asking("North?", &[assistant(&paused[2..])]))]);
    assert_eq!(faults(&report), ["replay-block-dropped at /1/request/body/messages/1"]);
}
