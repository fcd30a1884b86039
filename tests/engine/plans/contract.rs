//! What a plan and its trace must uphold: a test for each promise.

use turnlint::catalog::Source;
use turnlint::report::InputKind;
use turnlint::rules::examples::*;

use super::*;

fn search_plan() -> Value {
    plan([search_tool()], json!({}))
}

fn code_plan() -> Value {
    plan([code_tool(), programmatic_tool()], json!({}))
}

fn allowing(tool: Value, domain: &str) -> Value {
    with(tool, json!({ "allowed_domains": [domain] }))
}

fn claiming(tools: impl Into<Value>, claim: Value) -> Value {
    plan(tools, json!({ "claims": [claim] }))
}

#[test]
fn a_plan_and_a_trace_are_versioned_apart() {
    let trace = governed(json!({}), [declaring([search_tool()])]);
    assert_eq!((check(search_plan()).kind, check(trace.clone()).kind), (InputKind::Plan, InputKind::Trace));
    assert_errors(search_plan(), &[]);
    assert_errors(trace.clone(), &[]);
    assert_errors(with(search_plan(), json!({ "schema_version": "1.0" })), &["plan-version-unknown"]);
    assert_errors(with(search_plan(), json!({ "schema_version": null })), &["plan-field-missing"]);
    assert_errors(with(trace, json!({ "schema_version": 1 })), &["plan-version-unknown"]);
}

#[test]
fn a_claim_needs_a_source_in_the_map_and_free_text_is_only_a_gap() {
    assert_errors(claiming([search_tool()], json!({ "claim": "other", "source": "WIKI" })), &["claim-source-unknown"]);
    assert_errors(claiming([search_tool()], json!({ "claim": "other" })), &["plan-field-missing"]);
    let report = check(claiming([search_tool()], json!({ "claim": "other", "text": "Fast.", "source": "WEB-SEARCH" })));
    assert!(report.valid && report.issues.is_empty());
    assert_eq!(codes(&report), ["claim-unverified"]);
}

#[test]
fn there_is_no_generic_server_result() {
    let generic = server_result("srvtoolu_1", "server_tool_result", json!([]));
    let report = hold(&search_plan(), chat([search_tool()], [assistant([search_call("srvtoolu_1"), generic])]));
    assert!(errors(&report).contains(&"server-result-generic"));
}

#[test]
fn a_tool_has_one_domain_list() {
    let both = with(allowing(search_tool(), "example.com"), json!({ "blocked_domains": ["example.net"] }));
    assert_errors(plan([both], json!({})), &["domain-lists-both"]);
}

#[test]
fn the_client_never_answers_a_server_call() {
    let answered = chat([search_tool()], [assistant([search_call("srvtoolu_1")]), user([client_result("srvtoolu_1")])]);
    assert_departs(&search_plan(), answered, &["server-call-answered-by-client"]);
}

#[test]
fn parallel_server_calls_pair_by_id_and_fail_apart() {
    let turn = |last: &str| {
        let failure = server_error("srvtoolu_2", "web_search_tool_result", "unavailable");
        let blocks = [search_call("srvtoolu_1"), search_call("srvtoolu_2"), failure, search_result(last)];
        chat([search_tool()], [assistant(blocks), user("Thanks.")])
    };
    assert_departs(&search_plan(), turn("srvtoolu_1"), &[]);
    assert!(codes(&hold(&search_plan(), turn("srvtoolu_1"))).contains(&"server-call-failed"));
    assert!(!hold(&search_plan(), turn("srvtoolu_3")).valid);
}

#[test]
fn a_pause_goes_on_with_the_same_tools_and_no_user_message() {
    let paused = assistant([search_call("srvtoolu_1")]);
    let first = exchange(declaring([search_tool()]), response([search_call("srvtoolu_1")], "pause_turn"));
    let then = |next: Value| json!([first, unanswered(next)]);
    assert_departs(&search_plan(), then(chat([search_tool()], [paused.clone()])), &[]);
    assert_departs(
        &search_plan(),
        then(chat([search_tool()], [paused.clone(), user("Go on")])),
        &["server-call-unanswered"],
    );
    assert_departs(
        &search_plan(),
        then(with(chat([search_tool()], [paused]), json!({ "tools": null }))),
        &["waiting-tool-undeclared"],
    );
    assert_errors(
        plan([search_tool()], json!({ "continuation": null })),
        &["pause-bound-missing", "continuation-state-lost"],
    );
}

#[test]
fn a_mixed_turn_is_answered_with_client_results_alone() {
    let tools = [search_tool(), client_tool()];
    let mixed = plan(tools.clone(), json!({}));
    let answer = |blocks: Value| {
        chat(tools.clone(), [assistant([search_call("srvtoolu_1"), client_call("toolu_1")]), user(blocks)])
    };
    assert_departs(&mixed, answer(json!([client_result("toolu_1")])), &[]);
    assert_departs(&mixed, answer(json!([client_result("toolu_1"), text("Also…")])), &["mixed-turn-extra-content"]);
    assert_departs(&mixed, answer(json!([text("Also…")])), &["tool-use-unanswered"]);
}

#[test]
fn a_programmatic_call_names_its_parent_and_needs_the_container() {
    let turn = |parent: &str| {
        let calls = assistant([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), parent)]);
        chat([code_tool(), programmatic_tool()], [calls, user([client_result("toolu_1")])])
    };
    assert_departs(&code_plan(), in_container(turn("srvtoolu_1")), &[]);
    assert_departs(&code_plan(), turn("srvtoolu_1"), &["container-missing"]);
    assert_departs(&code_plan(), in_container(turn("srvtoolu_9")), &["caller-not-found"]);
}

#[test]
fn a_programmatic_plan_names_its_loop_owner_and_sandbox_and_validates_results() {
    let sound = json!({ "loop_owner": "fares", "sandbox": "self-managed", "results_validated": true });
    let stating = |change: Value| {
        plan([code_tool(), programmatic_tool()], json!({ "programmatic": with(sound.clone(), change) }))
    };
    assert_errors(stating(json!({})), &[]);
    for change in [json!({ "loop_owner": " " }), json!({ "sandbox": null }), json!({ "results_validated": false })] {
        assert_errors(stating(change), &["programmatic-ungoverned"]);
    }
    assert_errors(stating(json!({ "sandbox": "docker" })), &["plan-field-invalid"]);
}

#[test]
fn allowed_callers_is_no_authorization() {
    for means in ["allowed_callers", "none"] {
        let governance = json!({ "authorization": { "get_fare": means } });
        assert_errors(plan([code_tool(), programmatic_tool()], governance), &["authorization-unsafe"]);
    }
}

#[test]
fn programmatic_calling_goes_with_no_strict_tool_forced_choice_or_recursion() {
    let strict = json!({ "strict": true, "input_schema": { "type": "object", "additionalProperties": false } });
    let recursive = json!({ "input_schema": { "type": "object", "properties": { "next": { "$ref": "#" } } } });
    assert_errors(plan([code_tool(), with(programmatic_tool(), strict)], json!({})), &["programmatic-strict"]);
    assert_errors(
        plan([code_tool(), with(programmatic_tool(), recursive)], json!({})),
        &["programmatic-recursive-schema"],
    );
    let mut forced = code_plan();
    forced["request"]["tool_choice"] = json!({ "type": "tool", "name": "get_fare" });
    assert_errors(forced, &["programmatic-forced-choice"]);
}

#[test]
fn a_domain_has_no_scheme_and_on_fetch_no_path() {
    assert_errors(plan([allowing(search_tool(), "https://example.com")], json!({})), &["domain-has-scheme"]);
    assert_errors(plan([allowing(fetch_tool(), "example.com/blog")], json!({})), &["domain-path-on-fetch"]);
    assert_errors(plan([allowing(search_tool(), "example.com/blog")], json!({})), &[]);
}

#[test]
fn a_fetched_url_must_have_been_seen() {
    let fetching = |question: &str| {
        let asked = with(declaring([fetch_tool()]), json!({ "messages": [user(question)] }));
        exchange(asked, response([fetch_call("srvtoolu_1", PAGE)], "pause_turn"))
    };
    let is_noted = |question: &str| {
        codes(&hold(&plan([fetch_tool()], json!({})), fetching(question))).contains(&"fetch-url-unseen")
    };
    assert!(is_noted("When is the ferry?") && !is_noted(PAGE));
}

#[test]
fn a_look_alike_domain_is_rejected_before_it_is_compared() {
    let lists = json!({ "organization_domains": { "allowed": ["example.com"] } });
    let report = check(plan([allowing(search_tool(), "\u{435}xample.com")], lists));
    assert_eq!(errors(&report), ["domain-not-ascii"]);
    assert!(report.issues[0].message.contains("U+0435") && report.issues[0].message.contains("xn--xample-2of.com"));
}

#[test]
fn the_organization_rules_over_the_request() {
    let lists = json!({ "organization_domains": { "allowed": ["example.com"], "blocked": ["hr.example.com"] } });
    let allows = |domain| plan([allowing(search_tool(), domain)], lists.clone());
    for outside in
        ["notexample.com", "com", "example.com.example.net", "HR.example.com", "a.hr.example.com/x", ".example.com"]
    {
        assert_errors(allows(outside), &["domain-outside-organization"]);
    }
    assert_errors(allows("example.com"), &[]);
    assert!(risks(&check(allows("example.com")), "organization-domain-policy").contains("hr.example.com"));
    assert!(!risks(&check(allows("docs.example.com")), "organization-domain-policy").contains("hr.example.com"));
}

#[test]
fn the_advisor_is_tracked_and_never_priced() {
    let tools = [advisor_tool("claude-opus-5")];
    assert_errors(plan(tools.clone(), json!({ "usage_tracking": null })), &["advisor-usage-untracked"]);
    assert!(risks(&check(plan(tools.clone(), json!({}))), "pricing").contains("usage.iterations"));
    for price in ["$15", "15 USD", "EUR 3", "3€", "25 per million tokens", "$.50", "5 cents"] {
        let claim = json!({ "claim": "other", "text": format!("It is {price} now."), "source": "ADVISOR" });
        assert_errors(claiming(tools.clone(), claim), &["plan-holds-price"]);
    }
}

#[test]
fn tool_search_has_no_counter_and_savings_need_a_measurement() {
    let tools = [tool("tool_search_tool_regex"), with(client_tool(), json!({ "defer_loading": true }))];
    let counter = json!({ "claim": "usage-counter", "source": "TOOL-SEARCH" });
    assert_errors(claiming(tools.clone(), counter.clone()), &["claim-contradicted"]);
    assert_errors(claiming([search_tool()], with(counter, json!({ "tool": "tool_search" }))), &["claim-contradicted"]);
    assert!(risks(&check(plan(tools.clone(), json!({}))), "pricing").contains("input tokens"));
    let saving = json!({ "claim": "saves-tokens", "source": "TOOL-SEARCH", "measurement": "" });
    assert_errors(claiming(tools, saving), &["claim-unmeasured"]);
}

#[test]
fn the_evidence_is_what_was_used_and_no_more() {
    let report = check(plan([fetch_tool()], json!({})));
    let ids: Vec<_> = report.evidence.iter().map(|evidence| evidence.id).collect();
    assert_eq!(ids, ["SERVER-TOOLS", "WEB-FETCH", "RETENTION"]);
    for evidence in &report.evidence {
        let source = Source::from_id(evidence.id).unwrap();
        assert_eq!((evidence.url, evidence.read), (source.url(), source.read()));
    }
}

#[test]
fn the_risks_are_those_of_this_plan() {
    let web = check(plan([search_tool()], json!({ "zdr": true })));
    assert!(risks(&web, "retention").contains("Publishers") && !risks(&web, "retention").contains("30 days"));
    assert!(risks(&web, "zdr").contains("unverified") && risks(&web, "pricing").contains("web search"));
    assert!(risks(&web, "organization-domain-policy").contains("any site"));

    let code = check(code_plan());
    assert!(risks(&code, "retention").contains("30 days") && risks(&code, "retention").contains("until deleted"));
    assert!(risks(&code, "authorization").contains("`get_fare`"));
    assert_eq!(risks(&code, "organization-domain-policy") + &risks(&code, "zdr"), "");

    assert_eq!(risks(&hold(&code_plan(), request(json!({}))), "retention"), risks(&code, "retention"));
    assert!(check(declaring([code_tool()])).residual_risks.is_empty());
}
