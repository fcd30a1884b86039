use turnlint::rules::examples::*;
use turnlint::timeline::{TimelineConversation, TimelineIndex, TimelineState, timeline};

fn conversations(input: impl Into<Value>) -> Vec<TimelineConversation> {
    timeline(&text_of(input), true).conversations
}

fn exchange(request: Value, content: impl Into<Value>, stop_reason: &str) -> Value {
    let body = json!({ "type": "message", "role": "assistant", "content": content.into(), "stop_reason": stop_reason });
    json!({ "request": { "body": request }, "response": { "status": 200, "body": body } })
}

fn search(id: &str) -> Value {
    json!({ "type": "server_tool_use", "id": id, "name": "web_search", "input": { "query": "ferry times" } })
}

fn found(id: &str, content: Value) -> Value {
    json!({ "type": "web_search_tool_result", "tool_use_id": id, "content": content })
}

fn outline(conversation: &TimelineConversation) -> Vec<String> {
    let turns = conversation.turns.iter();
    turns.map(|turn| format!("{} {:?} at {}", turn.role, turn.stop_reasons, turn.place.pointer)).collect()
}

#[test]
fn tells_the_states_of_calls_apart() {
    let failure = json!({ "type": "web_search_tool_result_error", "error_code": "unavailable" });
    let first = assistant([
        search("srvtoolu_1"),
        found("srvtoolu_1", json!([])),
        search("srvtoolu_2"),
        found("srvtoolu_2", failure),
        search("srvtoolu_3"),
    ]);
    let drawn = &conversations(chat([search_tool()], [first, user("Well?"), assistant([search("srvtoolu_4")])]))[0];
    let states: Vec<_> = drawn.calls.iter().map(|call| call.state).collect();
    use TimelineState::*;
    assert_eq!(states, [Complete, Failed, Abandoned, Pending]);
    assert_eq!(drawn.calls[1].result, Some(TimelineIndex { turn: 1, block: 3 }));
    let labels: Vec<_> = drawn.turns[1].blocks.iter().map(|block| block.label.as_str()).collect();
    assert_eq!(labels, ["ferry times", "0 results", "ferry times", "unavailable", "ferry times"]);
}

#[test]
fn nests_calls_under_their_code_run_and_marks_stray_results() {
    let run = json!({ "type": "server_tool_use", "id": "srvtoolu_1", "name": "code_execution", "input": {} });
    let caller = json!({ "caller": { "type": "code_execution_20260120", "tool_id": "srvtoolu_1" } });
    let turns = [
        assistant([run, with(client_call("toolu_1"), caller)]),
        user([client_result("toolu_1"), client_result("toolu_9")]),
    ];
    let drawn = &conversations(chat([code_tool()], turns))[0];
    assert_eq!(drawn.calls[1].parent, Some(0));
    let results: Vec<_> = drawn.turns[2].blocks.iter().map(|block| (block.call, block.misfit)).collect();
    assert_eq!(results, [(Some(1), None), (None, Some("orphan"))]);
}

#[test]
fn folds_repeated_history_and_keeps_interleaved_conversations_apart() {
    let (paused, resumed) = ([search("srvtoolu_1")], [found("srvtoolu_1", json!([])), text("At six.")]);
    let whole = assistant([&paused[..], &resumed[..]].concat());
    let drawn = conversations([
        exchange(chat([search_tool()], []), paused.clone(), "pause_turn"),
        exchange(request(json!({ "messages": [user("Name a colour.")] })), [text("Teal.")], "end_turn"),
        exchange(chat([search_tool()], [assistant(paused)]), resumed, "end_turn"),
        exchange(chat([search_tool()], [whole, user("And the last?")]), [text("At")], "max_tokens"),
    ]);
    assert_eq!(drawn.iter().map(|it| it.exchanges).collect::<Vec<_>>(), [3, 1]);
    assert_eq!(
        outline(&drawn[0]),
        [
            "user [] at /0/request/body/messages/0",
            r#"assistant ["pause_turn", "end_turn"] at /3/request/body/messages/1"#,
            "user [] at /3/request/body/messages/2",
            r#"assistant ["max_tokens"] at /3/response/body"#,
        ]
    );
    assert_eq!(drawn[0].calls[0].state, TimelineState::Complete);
}

#[test]
fn folds_a_log_of_requests_alone() {
    let sent = |messages: &[Value]| json!({ "request": { "body": chat([client_tool()], messages.to_vec()) } });
    let drawn = conversations([sent(&[]), sent(&[assistant("At six."), user("Thanks.")])]);
    assert_eq!(drawn.len(), 1);
    assert_eq!(drawn[0].turns.len(), 3);
}

#[test]
fn loses_no_turn_when_history_is_trimmed() {
    let (call, result) = (assistant([client_call("toolu_1")]), user([client_result("toolu_1")]));
    let long = chat([client_tool()], [assistant("Which pier?"), user("North.")]);
    let drawn = conversations([
        exchange(long, [client_call("toolu_1")], "tool_use"),
        exchange(chat([client_tool()], [call, result]), [text("At six.")], "end_turn"),
    ]);
    assert_eq!(drawn.iter().map(|it| it.turns.len()).collect::<Vec<_>>(), [4, 4]);
}

#[test]
fn joins_the_requests_of_a_thread() {
    let mut first = exchange(chat([client_tool()], []), [client_call("toolu_1")], "tool_use");
    first["response"]["body"]["id"] = json!("msg_1");
    let thread = json!({ "type": "continue", "previous_message_id": "msg_1" });
    let next = request(json!({ "thread": thread, "messages": [user([client_result("toolu_1")])] }));
    let drawn = conversations([first, exchange(next, [text("At six.")], "end_turn")]);
    assert_eq!(drawn[0].turns.len(), 4);
    assert_eq!(drawn[0].calls[0].state, TimelineState::Complete);
    assert_eq!(drawn[0].calls[0].result, Some(TimelineIndex { turn: 2, block: 0 }));
}

#[test]
fn ranges_count_utf16_units_and_the_byte_order_mark() {
    let input = format!("\u{feff}{}", json!([user("⛴ 🚢"), assistant([text("Aye.")])]));
    let range = timeline(&input, true).conversations[0].turns[1].blocks[0].place.range.unwrap();
    let units: Vec<_> = input.encode_utf16().collect();
    let shown = String::from_utf16(&units[range.start.offset as usize..range.end.offset as usize]).unwrap();
    assert_eq!(shown, text("Aye.").to_string());
    assert!(timeline(&input, false).conversations[0].turns[1].place.range.is_none());
}

#[test]
fn labels_are_short_and_hold_no_credential_wherever_it_stands() {
    let key = format!("sk-ant-api03-{}", "Zq7x".repeat(22));
    for padding in (0..700).step_by(7) {
        let call = with(client_call("toolu_1"), json!({ "input": { "password": "Zq7xZq7x91" } }));
        let drawn = &conversations([user(format!("{}{key} and on", " ".repeat(padding))), assistant([call])])[0];
        for block in drawn.turns.iter().flat_map(|turn| &turn.blocks) {
            assert!(!block.label.contains("Zq7x") && block.label.chars().count() <= 101, "{}", block.label);
        }
    }
}

#[test]
fn input_without_turns_has_no_conversation() {
    for input in ["", "plain words", "{\"model\":", "[]"] {
        assert!(conversations(input).is_empty(), "{input}");
    }
}
