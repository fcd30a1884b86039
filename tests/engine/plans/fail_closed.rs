//! No slip, damage or option makes a bad plan, or traffic that cannot be checked, pass.

use turnlint::RuleSetting;
use turnlint::report::InputKind;
use turnlint::rules::examples::*;

use super::*;

/// Uses every key of the governance.
fn full_plan() -> Value {
    let claim =
        json!({ "claim": "saves-tokens", "source": "PROGRAMMATIC", "tool": "code_execution", "measurement": "replay" });
    let governance = json!({
        "models": ["claude-opus-5"], "zdr_authorized_models": [], "client_tools": "listed", "claims": [claim],
        "organization_domains": { "allowed": ["example.com"], "blocked": [] },
    });
    with(plan([code_tool(), programmatic_tool()], governance), json!({ "platform": "claude-api" }))
}

/// The pointer of each member outside the request.
fn members(value: &Value, pointer: &str) -> Vec<String> {
    let steps: Vec<_> = match value {
        Value::Object(members) if pointer != "/request" => members.keys().cloned().collect(),
        Value::Array(items) => (0..items.len()).map(|index| index.to_string()).collect(),
        _ => Vec::new(),
    };
    let below = |step: String| {
        let path = format!("{pointer}/{step}");
        [members(value.pointer(&format!("/{step}")).unwrap(), &path), vec![path]].concat()
    };
    steps.into_iter().flat_map(below).collect()
}

#[test]
fn every_misspelt_key_fails_with_one_issue() {
    assert_errors(full_plan(), &[]);
    for pointer in members(&full_plan(), "") {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        for slip in [key.to_uppercase(), format!("{key}_"), format!("{key}s")] {
            let mut plan = full_plan();
            let Some(owner) = plan.pointer_mut(parent).unwrap().as_object_mut() else { continue };
            let value = owner.remove(key).unwrap();
            owner.insert(slip.clone(), value);
            let report = check(plan);
            assert_eq!((report.kind, report.valid), (InputKind::Plan, false), "{pointer} as {slip}");
            assert!(errors(&report).len() == 1 || key == "zdr", "{pointer} as {slip}: {:?}", errors(&report));
        }
    }
}

#[test]
fn every_mistyped_value_fails() {
    for pointer in members(&full_plan(), "") {
        for wrong in [json!(null), json!(-1), json!([[]])] {
            let mut plan = full_plan();
            *plan.pointer_mut(&pointer).unwrap() = wrong.clone();
            assert!(!check(plan).valid, "{pointer} as {wrong}");
        }
    }
}

#[test]
fn a_plan_is_known_with_little_left_of_it() {
    let body = declaring([code_tool()]);
    for remnant in [
        json!({ "activaton": "code-execution-tool", "policy": { "zdr": true }, "request": body }),
        json!({ "schema_version": 1, "request": body }),
        json!({ "governence": {}, "request": body }),
        with(body.clone(), json!({ "governance": { "zdr": true, "hipaa": false } })),
    ] {
        let report = check(remnant.clone());
        assert_eq!((report.kind, report.valid), (InputKind::Plan, false), "{remnant}");
    }
    assert_eq!(check(json!({ "activation": "relu", "units": 64 })).kind, InputKind::Unknown);
}

#[test]
fn a_slip_in_a_trace_does_not_switch_its_policy_off() {
    let trace = |fields: Value| {
        with(json!({ "schema_version": "1.0", "exchanges": [unanswered(declaring([code_tool()]))] }), fields)
    };
    let arrangements = json!({ "zdr": true, "hipaa": false });
    assert_errors(trace(json!({ "recorded_by": "proxy" })), &[]);
    for slip in [
        json!({ "policy": arrangements }),
        json!({ "zdr": true }),
        json!({ "governance": "zdr" }),
        json!({ "paln": full_plan() }),
    ] {
        assert!(!check(trace(slip.clone())).valid, "{slip}");
    }
}

#[test]
fn every_cut_and_elision_fails() {
    let text = full_plan().to_string();
    for end in (0..text.len()).step_by(7) {
        assert!(!check(&text[..end]).valid, "{}", &text[..end]);
    }
    let elided = text.replace(r#""tools":["#, r#""tools":[...,"#);
    assert!(errors(&check(elided)).contains(&"plan-unverifiable"));

    let traffic = declaring([code_tool()]).to_string();
    for damaged in
        [traffic.replace(r#""tools":["#, r#""tools":[...,"#), traffic.replace(r#""tools":"#, r#""tools":[],"tools":"#)]
    {
        assert_departs(&full_plan(), damaged.clone(), &["plan-unverifiable"]);
        let trace = governed(json!({ "zdr": true }), [json!({ "request": { "body": damaged } })]);
        assert!(errors(&check(trace)).contains(&"plan-unverifiable"));
    }
}

#[test]
fn input_without_a_whole_request_is_unverifiable() {
    let continuation = request(json!({ "thread": { "type": "continue", "previous_message_id": "msg_01" } }));
    for input in [
        json!([ask()]),
        json!({ "tools": [code_tool()] }),
        response([text("At 07:15.")], "end_turn"),
        json!(stream(text_events(0), "end_turn")),
        json!({ "schema_version": "1.0", "exchanges": [] }),
        continuation.clone(),
    ] {
        assert_departs(&full_plan(), input, &["plan-unverifiable"]);
    }
    assert_errors(governed(json!({ "zdr": true }), []), &["plan-unverifiable"]);
    let opening =
        exchange(request(json!({ "thread": { "type": "create" } })), response([text("At 07:15.")], "end_turn"));
    assert_departs(&full_plan(), json!([opening, unanswered(continuation)]), &[]);
}

#[test]
fn nothing_passes_under_a_plan_that_is_not_valid() {
    for bad in [plan([code_tool()], json!({ "zdr": null })), request(json!({})), json!(""), json!("plan.json")] {
        assert_departs(&bad, request(json!({})), &["plan-invalid"]);
    }
}

#[test]
fn no_option_lowers_an_error_in_a_plan() {
    let bad = plan([with(search_tool(), json!({ "allowed_domains": ["https://example.com"] }))], json!({}));
    let off = |code: &str| Options { rules: [(code.to_owned(), RuleSetting::Off)].into(), ..Options::default() };
    let ignore_all = Options { ignore: vec![Default::default()], ..Options::default() };
    for options in [off("domain-has-scheme"), ignore_all.clone()] {
        assert!(!turnlint::check(&bad.to_string(), &options).unwrap().valid);
        let holding = Options { plan: Some(bad.to_string()), ..options };
        assert!(!turnlint::check(&request(json!({})).to_string(), &holding).unwrap().valid);
    }
    let breach = governed(json!({ "zdr": true }), [declaring([code_tool()])]).to_string();
    assert!(!turnlint::check(&breach, &ignore_all).unwrap().valid);
    assert!(turnlint::check(&breach, &off("zdr-ineligible")).is_err());
}

#[test]
fn each_other_model_goes_through_the_requests_rules() {
    let report =
        check(plan([advisor_tool("claude-opus-4-8")], json!({ "models": ["claude-haiku-4-5", "claude-opus-5"] })));
    assert_eq!(errors(&report), ["advisor-pair-invalid"]);
    assert!(report.issues.iter().any(|issue| issue.message.contains("claude-opus-5")));
}
