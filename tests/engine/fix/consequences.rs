//! What a fix causes, and what it must leave alone.

use turnlint::fix::{FixOptions, Only, UnfixedReason};
use turnlint::report::Grade;
use turnlint::rules::examples::*;

use super::{ALL, SAFE, fix, repaired, rest_of};
use crate::support::check;

fn grade_on(model: Option<&str>, messages: Vec<Value>) -> Grade {
    let request = chat([client_tool()], messages);
    let input = model.map_or(request["messages"].clone(), |model| with(request, json!({ "model": model })));
    check(input).issues[0].fix.as_ref().unwrap().grade
}

fn results_last_then(later: Value) -> Vec<Value> {
    let late = user([text("Here:"), client_result("toolu_1")]);
    vec![assistant([thinking("a"), client_call("toolu_1")]), late, later, user("Thanks.")]
}

#[test]
fn an_edit_before_thinking_is_unsafe_unless_the_model_is_known_not_to_mind() {
    let thinks = || results_last_then(assistant([thinking("b"), text("4.50")]));
    assert_eq!(grade_on(Some("claude-sonnet-4-6"), thinks()), Grade::Safe);
    for model in [Some("claude-opus-5-6"), Some("claude-opus-5-5"), Some("claude-next-9"), None] {
        assert_eq!(grade_on(model, thinks()), Grade::Unsafe);
        assert_eq!(grade_on(model, results_last_then(assistant("4.50"))), Grade::Safe);
    }
    let fixed = repaired(with(chat([client_tool()], thinks()), json!({ "model": "claude-opus-5-6" })));
    assert_eq!(rest_of(&fixed)[0], assistant([thinking("a"), client_call("toolu_1")]));
    assert_eq!(rest_of(&fixed)[2], assistant([text("4.50")]));
}

#[test]
fn thinking_is_not_left_side_by_side_or_last() {
    for blocks in [
        vec![thinking("a"), search_call("srvtoolu_1"), thinking("b"), text("At 07:15.")],
        vec![text("At 07:15."), thinking("a"), search_call("srvtoolu_1")],
    ] {
        let fixed = repaired(chat([search_tool()], [assistant(blocks), user("Well?")]));
        assert_eq!(rest_of(&fixed), [assistant([text("At 07:15.")]), user("Well?")]);
    }
}

#[test]
fn an_emptied_message_goes_and_its_breakpoint_moves_back() {
    let breakpoint = json!({ "cache_control": { "type": "ephemeral" } });
    let call = with(search_call("srvtoolu_1"), breakpoint.clone());
    let fixed = repaired(chat([search_tool()], [assistant([call]), user("Well?")]));
    let question = with(text(ask()["content"].as_str().unwrap()), breakpoint);
    assert_eq!(fixed["messages"], json!([user([question]), user("Well?")]));
}

#[test]
fn citations_go_with_their_result_and_no_others() {
    let other = "https://example.com/bus";
    let hit = with(search_hit(), json!({ "url": other }));
    let mut cited = cited_text();
    let kept = with(cited["citations"][0].clone(), json!({ "url": other }));
    cited["citations"].as_array_mut().unwrap().push(kept.clone());
    let intact = server_result("srvtoolu_2", "web_search_tool_result", json!([hit]));
    let turn = assistant([search_result("srvtoolu_1"), search_call("srvtoolu_2"), intact, cited]);
    let fixed = repaired(chat([search_tool()], [turn, user("Well?")]));
    assert_eq!(rest_of(&fixed)[0]["content"][2]["citations"], json!([kept]));
}

#[test]
fn a_nested_pair_outlives_its_code_run() {
    let pair = [search_call("srvtoolu_2"), search_result("srvtoolu_2")];
    let [call, result] = pair.clone().map(|block| from_code(block, "srvtoolu_1"));
    let turn = assistant([code_call("srvtoolu_1"), call, result]);
    let fixed = repaired(chat([tool("web_search_20260209")], [turn, user("Well?")]));
    assert_eq!(rest_of(&fixed)[0], assistant(pair));
}

#[test]
fn a_call_that_can_resume_stays_and_the_text_moves() {
    let calls = assistant([search_call("srvtoolu_1"), client_call("toolu_1")]);
    let answer = user([client_result("toolu_1"), text("Be brief.")]);
    let fixed = repaired(chat([search_tool(), client_tool()], [calls.clone(), answer]));
    assert_eq!(fixed["messages"][0]["content"][1], text("Be brief."));
    assert_eq!(rest_of(&fixed), [calls, user([client_result("toolu_1")])]);
}

#[test]
fn an_orphan_result_is_kept_and_is_not_passed_off_as_another_calls() {
    let fixed =
        repaired(chat([client_tool()], [assistant([client_call("toolu_1")]), user([client_result("toolu_2")])]));
    let content = &rest_of(&fixed)[1]["content"];
    assert_eq!((&content[0]["tool_use_id"], &content[0]["is_error"]), (&json!("toolu_1"), &json!(true)));
    let label = content[1]["text"].as_str().unwrap();
    assert!(label.contains("toolu_2") && label.ends_with("\n4.50"), "{label}");
}

#[test]
fn an_id_is_rewritten_wherever_it_is_used() {
    let blocks = |id: &str| {
        [
            code_call(id),
            from_code(search_call("srvtoolu_2"), id),
            from_code(search_result("srvtoolu_2"), id),
            code_result(id),
        ]
    };
    let fixed = repaired(chat([tool("web_search_20260209")], [assistant(blocks("ci-1")), user("Well?")]));
    let turn = &rest_of(&fixed)[0];
    assert_eq!(*turn, assistant(blocks(turn["content"][0]["id"].as_str().unwrap())));
}

#[test]
fn no_fix_lets_a_tool_reach_more_sites() {
    for lists in [
        json!({ "allowed_domains": [] }),
        json!({ "allowed_domains": ["*.example.com"] }),
        json!({ "allowed_domains": ["example.com/ferry"] }),
        json!({ "allowed_domains": ["example.com"], "blocked_domains": ["ads.example.com"] }),
    ] {
        let input =
            text_of(with(declaring([with(fetch_tool(), lists)]), json!({ "blocked_domains": ["example.org"] })));
        assert_eq!(fix(&input, &ALL).0, input);
    }
}

#[test]
fn a_lost_block_comes_back_from_the_response_which_is_never_edited() {
    let returned = [search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()];
    let first = exchange(declaring([search_tool()]), response(returned.clone(), "end_turn"));
    for sent in
        [json!([returned[0], returned[2]]), json!([returned[1], returned[0], returned[2]]), cited_text()["text"].take()]
    {
        let fixed = repaired(json!([first, unanswered(chat([search_tool()], [assistant(sent), user("Well?")]))]));
        assert_eq!(fixed[0], first);
        assert_eq!(rest_of(&fixed[1]["request"]["body"])[0], assistant(returned.clone()));
    }
    let input = text_of(response([search_call("srvtoolu_1"), text("At 07:15.")], "end_turn"));
    let (output, outcome) = fix(&input, &ALL);
    assert_eq!((output, outcome.unfixed[0].reason), (input, UnfixedReason::Declined));
}

#[test]
fn one_issue_is_fixed_in_every_request_that_repeats_it_and_no_other_is() {
    let turn = assistant([client_call("toolu_1"), client_call("toolu_2")]);
    let request = unanswered(chat([client_tool()], [turn, user("Never mind.")]));
    let only = Only { code: "tool-use-unanswered".into(), pointer: "/0/request/body/messages/1/content/1".into() };
    let (output, outcome) = fix(&text_of(json!([request, request])), &FixOptions { only: Some(only), ..SAFE });
    assert_eq!((outcome.applied.len(), output.matches(r#""tool_use_id": "toolu_2""#).count()), (1, 2));
    assert_eq!(outcome.unfixed.iter().map(|left| left.reason).collect::<Vec<_>>(), [UnfixedReason::NotChosen]);
}

#[test]
fn thousands_of_faults_do_not_need_a_pass_each() {
    let round = |number| [assistant([client_call(&format!("toolu_{number}")), text("")]), user("Never mind.")];
    let (_, outcome) = fix(&chat([client_tool()], (0..2000).flat_map(round)).to_string(), &ALL);
    assert!(outcome.report.valid);
    assert_eq!(outcome.applied.len(), 4000);
}

#[test]
fn a_system_message_is_moved_to_where_the_api_takes_it() {
    let system = |words| json!({ "role": "system", "content": words });
    let saying = |messages: Value| request(json!({ "model": "claude-opus-5", "messages": messages }));
    let fixed =
        |messages| serde_json::from_str::<Value>(&super::fix(&text_of(saying(messages)), &super::ALL).0).unwrap();
    assert_eq!(
        fixed(json!([system("Be brief."), ask()])),
        with(saying(json!([ask()])), json!({ "system": "Be brief." }))
    );
    assert_eq!(
        fixed(json!([ask(), assistant("At 07:15."), system("One."), system("Two."), user("And back?")])),
        saying(json!([ask(), assistant("At 07:15."), user("And back?"), system("One."), system("Two.")]))
    );
}
