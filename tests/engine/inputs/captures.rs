use turnlint::report::InputKind;
use turnlint::rules::examples::*;

use super::writers::{URL, base64, gzip, yaml};
use super::{culprit, issue};
use crate::support::{check, codes, faults};

fn orphan() -> Value {
    request(json!({ "messages": [user([client_result("toolu_1")])] }))
}

fn post(url: &str, body: Value) -> Value {
    json!({ "request": { "method": "POST", "uri": url, "body": body.to_string() } })
}

fn answered_with(body: Value) -> Value {
    with(post(URL, request(json!({}))), json!({ "response": { "status": 200, "body": body } }))
}

fn abandoned_search() -> Vec<Value> {
    let block = [block_start(0, search_call("srvtoolu_1")), block_stop(0)];
    [message_start()].into_iter().chain(block).chain([message_delta("end_turn"), message_stop()]).collect()
}

#[test]
fn other_endpoints_are_skipped_and_counted() {
    let mut entries = vec![
        post("https://api.openai.com/v1/chat/completions", orphan()),
        post("https://api.example.com/v1/messages", json!({ "to": "+1555" })),
        json!({ "request": { "method": "OPTIONS", "uri": URL } }),
    ];
    let report = check(yaml(&json!({ "interactions": entries }), 0));
    assert_eq!(
        (report.kind, report.skipped, codes(&report)),
        (InputKind::Unknown, Some(3), vec!["input-unrecognized"])
    );

    entries.push(post("https://gateway.example.com/llm", orphan()));
    let report = check(yaml(&json!({ "interactions": entries }), 0));
    assert_eq!((report.kind, report.form, report.skipped), (InputKind::Transcript, Some("VCR cassette"), Some(3)));
    assert_eq!(
        faults(&report),
        ["tool-result-orphaned at /interactions/3/request/body/messages/0/content/0/tool_use_id"]
    );
}

#[test]
fn converse_and_httprr_are_refused_by_name() {
    let converse =
        post("https://bedrock-runtime.us-west-2.amazonaws.com/model/us.anthropic.claude-sonnet-5/converse", orphan());
    for (text, name) in [(converse.to_string(), "Converse"), ("httprr trace v1\n360 1759\n".into(), "httprr")] {
        assert!(issue(&check(text), "input-unreadable").message.contains(name));
    }
}

#[test]
fn a_batch_is_checked_item_by_item() {
    let items =
        [json!({ "custom_id": "a", "params": request(json!({})) }), json!({ "custom_id": "b", "params": orphan() })];
    let at = "params/messages/0/content/0/tool_use_id";
    assert_eq!(faults(&check(json!({ "requests": items }))), [format!("tool-result-orphaned at /requests/1/{at}")]);
    assert_eq!(faults(&check(format!("{}\n{}", items[0], items[1]))), [format!("tool-result-orphaned at /1/{at}")]);

    let message = response([search_call("srvtoolu_1")], "end_turn");
    let results = [json!({ "type": "expired" }), json!({ "type": "succeeded", "message": message })];
    let lines: String = results.map(|result| format!("{}\n", json!({ "custom_id": "a", "result": result }))).concat();
    let fetched = json!({ "request": { "method": "GET", "uri": format!("{URL}/batches/b/results") }, "response": { "body": lines } });
    assert_eq!(faults(&check(fetched)), ["server-result-overdue at /response/body/1/result/message/content/0"]);
}

#[test]
fn a_stream_is_read_however_it_was_kept() {
    let frame = |event: &Value| {
        let json = json!({ "bytes": base64(event.to_string().as_bytes()) }).to_string();
        [&(json.len() as u32 + 18).to_be_bytes()[..], &[0, 0, 0, 2], &[0; 6], json.as_bytes(), &[0; 4]].concat()
    };
    let events = abandoned_search();
    let hex: String = gzip(sse(events.clone()).as_bytes()).iter().map(|byte| format!("{byte:02x}")).collect();
    for body in [
        events.iter().map(|data| json!({ "event": data["type"], "data": data })).collect(),
        json!([hex[..40], hex[40..]]),
        base64(&events.iter().flat_map(frame).collect::<Vec<_>>()).into(),
    ] {
        assert_eq!(codes(&check(answered_with(body))), ["server-result-overdue"]);
    }
}

#[test]
fn yaml_scalars_of_every_style_keep_their_places() {
    let start = r#"{"model":"claude-sonnet-4-6","max_tokens":5,"system":"é"#;
    let end = r#""messages":[{"role":"user","content":[{"type":"tool_result","tool_use_id":"toolu_1"}]}]}"#;
    let escaped = |json: &str| json.replace('"', "\\\"").replace('é', "\\xE9");
    for (scalar, place) in [
        (format!("'{start} it''s\n      so\",{end}'"), r#""toolu_1""#),
        (format!("\"{}\\\n      \\ so\\\",\\n\n      {}\"", escaped(start), escaped(end)), r#"\"toolu_1\""#),
        (format!(">-\n      {start}\",\n\n        {end}"), r#""toolu_1""#),
        (format!("|\r\n      {start}\",\r\n      {end}"), r#""toolu_1""#),
    ] {
        let text = format!("# é\ninteractions:\n- request:\n    body: {scalar}\n    uri: {URL}\n");
        let report = check(text.as_str());
        assert_eq!(culprit(&text, issue(&report, "tool-result-orphaned")), place, "{text}");
    }
}

#[test]
fn yaml_binaries_aliases_and_documents_are_read() {
    let body = base64(orphan().to_string().as_bytes());
    let text = format!(
        "when:\n  x: &b !!binary {body}\n  path: /v1/models\n---\nwhen: {{path: /v1/messages, x: &a !binary {body}, body: *a}}"
    );
    let report = check(text);
    assert_eq!((codes(&report), report.skipped), (vec!["tool-result-orphaned"], Some(1)));
}

#[test]
fn what_stands_before_a_yaml_fault_is_checked() {
    let text = yaml(&json!({ "interactions": [post(URL, orphan())] }), 0) + "\n  - request: 'cut";
    assert_eq!(codes(&check(text)), ["syntax-error", "tool-result-orphaned"]);
}

#[test]
fn aliases_and_gzip_cannot_multiply_without_limit() {
    let levels = (1..40).map(|level| format!("a{level}: &a{level} [*a{0}, *a{0}]\n", level - 1));
    let laughs = format!("interactions: &a0 [{}]\n{}", "x".repeat(4000), levels.collect::<String>());
    assert!(codes(&check(laughs)).contains(&"limit-exceeded"));

    let bomb = gzip(&vec![b' '; 1 << 20]).repeat(65);
    assert_eq!(codes(&check(answered_with(base64(&bomb).into()))), ["limit-exceeded"]);
}
