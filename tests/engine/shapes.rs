//! Damages each value of a request that uses most shapes, and tries the inputs that are too big to be examples.

use turnlint::rules::examples::*;

use crate::support::{check, codes, faults};

fn rich_request() -> Value {
    let image =
        json!({ "type": "image", "source": { "type": "base64", "media_type": "image/png", "data": "iVBORw0K" } });
    let search = json!({ "max_uses": 3, "allowed_domains": ["example.com"], "user_location": { "type": "approximate", "city": "Oban" } });
    let fetch =
        json!({ "max_uses": 2, "citations": { "enabled": true }, "url_sources": { "user_input": { "type": "all" } } });
    let history = [
        assistant([thinking("a"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()]),
        user([text(PAGE), image]),
        assistant([
            fetch_call("srvtoolu_2", PAGE),
            fetch_result("srvtoolu_2", PAGE),
            code_call("srvtoolu_3"),
            code_result("srvtoolu_3"),
            client_call("toolu_1"),
        ]),
        user([with(
            client_result("toolu_1"),
            json!({ "is_error": false, "cache_control": { "type": "ephemeral", "ttl": "1h" } }),
        )]),
    ];
    let tools = [with(search_tool(), search), with(fetch_tool(), fetch), code_tool(), client_tool()];
    let settings = json!({
        "system": [text("Be brief.")], "thinking": { "type": "adaptive" }, "tool_choice": { "type": "auto" },
        "output_config": { "effort": "low" }, "metadata": { "user_id": "u1" }, "stop_sequences": ["END"], "stream": true,
    });
    with(chat(tools, history), settings)
}

/// The pointer of every value below the root, but for those whose shape is the caller's own.
fn pointers(value: &Value, at: &str, found: &mut Vec<String>) {
    let children: Vec<(String, &Value)> = match value {
        _ if at.ends_with("/input") || at.ends_with("/input_schema") => Vec::new(),
        Value::Object(members) => members.iter().map(|(key, value)| (key.clone(), value)).collect(),
        Value::Array(items) => items.iter().enumerate().map(|(index, item)| (index.to_string(), item)).collect(),
        _ => Vec::new(),
    };
    for (step, child) in children {
        found.push(format!("{at}/{step}"));
        pointers(child, &format!("{at}/{step}"), found);
    }
}

/// What `judge` says of the faults that each damaged copy draws.
fn complaints(damage: impl Fn(&mut Value, &str), judge: impl Fn(&str, &[String]) -> bool) -> String {
    let request = rich_request();
    assert_eq!(faults(&check(request.clone())), [""; 0]);
    let mut all = Vec::new();
    pointers(&request, "", &mut all);
    assert!(all.len() > 120);
    let complaint = |pointer: &String| {
        let mut damaged = request.clone();
        damage(&mut damaged, pointer);
        let faults = faults(&check(damaged));
        (!judge(pointer, &faults)).then(|| format!("{pointer}: {faults:?}\n"))
    };
    all.iter().filter_map(complaint).collect()
}

#[test]
fn of_repeated_keys_only_the_last_is_judged() {
    let with_first = |member: &str| request(json!({})).to_string().replacen('{', &format!("{{{member},"), 1);
    for member in [r#""max_tokens":"many""#, r#""m\u0065ssages":[{"role":"robot","content":[{"type":"text"}]}]"#] {
        assert_eq!(codes(&check(with_first(member))), [""; 0], "{member}");
    }
    let last_is_wrong = request(json!({ "max_tokens": "many" })).to_string().replacen('{', r#"{"max_tokens":9,"#, 1);
    assert_eq!(codes(&check(last_is_wrong)), ["field-wrong-type"]);
}

#[test]
fn a_value_of_the_wrong_type_is_one_fault_at_that_value() {
    let retype = |request: &mut Value, pointer: &str| {
        let value = request.pointer_mut(pointer).unwrap();
        *value = if value.is_boolean() { json!(7) } else { json!(true) };
    };
    let complaints =
        complaints(retype, |pointer, faults| matches!(faults, [only] if only.ends_with(&format!(" at {pointer}"))));
    assert!(complaints.is_empty(), "\n{complaints}");
}

#[test]
fn a_missing_field_is_at_most_one_fault() {
    let remove = |request: &mut Value, pointer: &str| {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        if let Value::Object(members) = request.pointer_mut(parent).unwrap() {
            members.shift_remove(key);
        }
    };
    let complaints = complaints(remove, |_, faults| faults.len() <= 1);
    assert!(complaints.is_empty(), "\n{complaints}");
}

#[test]
fn a_value_that_a_dump_left_out_is_no_fault() {
    let request = rich_request();
    let mut all = Vec::new();
    pointers(&request, "", &mut all);
    let complaint = |pointer: &String| {
        let mut elided = request.clone();
        *elided.pointer_mut(pointer).unwrap() = json!("ELIDED");
        let faults = faults(&check(text_of(elided).replace("\"ELIDED\"", "...")));
        (!faults.is_empty()).then(|| format!("{pointer}: {faults:?}\n"))
    };
    let complaints: String = all.iter().filter_map(complaint).collect();
    assert!(complaints.is_empty(), "\n{complaints}");
}

#[test]
fn a_tool_whose_type_is_left_out_is_not_taken_for_a_custom_one() {
    let text = text_of(declaring(["ELIDED"])).replace("\"ELIDED\"", r#"{"max_uses": 1, ...}"#);
    assert_eq!(codes(&check(text)), ["input-elided"]);
}

#[test]
fn an_unknown_field_is_a_gap_in_traffic_and_an_error_in_a_plan() {
    let request = declaring([with(client_tool(), json!({ "priority": 1 }))]);
    assert_eq!(codes(&check(request.clone())), ["field-unknown"]);
    let governance = json!({ "zdr": false, "hipaa": false });
    let plan =
        json!({ "schema_version": 1, "activation": "server-tools", "request": request, "governance": governance });
    assert!(faults(&check(plan)).contains(&"field-not-permitted at /request/tools/0/priority".to_owned()));
}

#[test]
fn a_retired_model_is_a_warning_only_where_it_worked_or_may_remain() {
    let old = request(json!({ "model": "claude-sonnet-4-5" }));
    assert!(!check(old.clone()).valid);
    assert!(check(exchange(old.clone(), response([text("At 07:15.")], "end_turn"))).valid);
    assert!(check(with(old, json!({ "anthropic_version": "bedrock-2023-05-31" }))).valid);
}

#[test]
fn a_request_over_32_mb_is_refused() {
    let template = text_of(request(json!({ "messages": [user("FILL")] })));
    let of_size = |bytes: usize| check(template.replace("FILL", &"a".repeat(bytes)));
    assert_eq!(codes(&of_size(32 << 20)), ["field-out-of-range"]);
    assert!(of_size(31 << 20).valid);
}

/// Each definition uses the next twice, so following every reference would never end.
#[test]
fn shared_definitions_are_visited_once() {
    const LEVELS: usize = 5000;
    let next = |level: usize| json!({ "$ref": format!("#/$defs/{}", level + 1) });
    let mut definitions: serde_json::Map<_, _> =
        (0..LEVELS).map(|level| (level.to_string(), json!({ "anyOf": [next(level), next(level)] }))).collect();
    definitions.insert(LEVELS.to_string(), json!({ "type": "integer", "minimum": 1 }));
    let schema = json!({ "type": "object", "additionalProperties": false, "properties": { "seats": next(0) }, "$defs": definitions });
    let tool =
        with(client_tool(), json!({ "strict": true, "input_schema": schema, "input_examples": [{ "seats": "two" }] }));
    let expected = format!("strict-schema-unsupported at /tools/0/input_schema/$defs/{LEVELS}/minimum");
    assert_eq!(faults(&check(declaring([tool]))), [expected]);
}
