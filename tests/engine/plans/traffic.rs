//! A plan as an allow-list.

use turnlint::rules::examples::*;

use super::*;

/// Holds a request with one definition of a tool to a plan with another.
#[track_caller]
fn assert_tool(tool: Value, planned: Value, sent: Value, expected: &[&str]) {
    assert_departs(
        &plan([with(tool.clone(), planned), client_tool()], json!({})),
        declaring([with(tool, sent), client_tool()]),
        expected,
    );
}

#[test]
fn models_are_listed_by_role_and_known_by_any_id() {
    let advised = plan([advisor_tool("claude-opus-5")], json!({ "models": ["claude-haiku-4-5"] }));
    assert_departs(&advised, request(json!({ "model": "claude-haiku-4-5-20251001" })), &[]);
    assert_departs(&advised, declaring([advisor_tool("claude-opus-5")]), &[]);
    for departure in [
        declaring([advisor_tool("claude-opus-4-8")]),
        request(json!({ "model": "claude-opus-5" })),
        request(json!({ "fallbacks": [{ "model": "claude-opus-4-8" }] })),
        request(json!({ "fallbacks": "default" })),
    ] {
        assert_departs(&advised, departure, &["model-not-in-plan"]);
    }
}

#[test]
fn tools_count_wherever_they_come_from() {
    let searching = plan([search_tool()], json!({ "client_tools": "any" }));
    let adding = |tool: Value| {
        let addition = json!({ "type": "tool_addition", "tool": { "type": "tool_definition", "definition": tool } });
        request(json!({ "messages": [ask(), { "role": "system", "content": [addition] }] }))
    };
    let departs = |input: Value| errors(&hold(&searching, input)).contains(&"tool-not-in-plan");
    assert!(departs(adding(fetch_tool())) && !departs(adding(client_tool())));
    assert!(departs(declaring([programmatic_tool()])));
    assert!(departs(declaring([json!({ "type": "maps_20270401", "name": "maps" })])));
    assert!(departs(request(
        json!({ "messages": [ask(), assistant([code_call("srvtoolu_1"), code_result("srvtoolu_1")]), ask()] })
    )));
}

#[test]
fn an_mcp_server_keeps_its_url_and_its_tools() {
    let only = |names: &[&str]| {
        let configs: serde_json::Map<_, _> =
            names.iter().map(|name| (name.to_string(), json!({ "enabled": true }))).collect();
        with(mcp_toolset("fares"), json!({ "default_config": { "enabled": false }, "configs": configs }))
    };
    let using = |toolset: Value, server: Value| {
        with(declaring([toolset]), json!({ "mcp_servers": [server], "betas": ["mcp-client-2025-11-20"] }))
    };
    let planned = with(
        plan([search_tool()], json!({})),
        json!({ "request": using(only(&["list", "read"]), mcp_server("fares")) }),
    );
    assert_departs(
        &planned,
        using(only(&["read"]), with(mcp_server("fares"), json!({ "authorization_token": "t0ken" }))),
        &[],
    );
    for departure in [
        using(only(&["read", "delete"]), mcp_server("fares")),
        using(mcp_toolset("fares"), mcp_server("fares")),
        using(only(&["read"]), with(mcp_server("fares"), json!({ "url": "https://example.net/mcp" }))),
        using(mcp_toolset("tides"), mcp_server("tides")),
    ] {
        assert_departs(&planned, departure, &["tool-not-in-plan"]);
    }
}

#[test]
fn domains_may_narrow_and_never_widen() {
    let allowed = |entry: &str| json!({ "allowed_domains": [entry] });
    let blocked = |entry: &str| json!({ "blocked_domains": [entry] });
    for (planned, sent) in [
        (allowed("example.com/docs"), allowed("a.Example.com/docs/api")),
        (blocked("ads.example.com"), blocked("example.com")),
        (json!({}), allowed("example.com")),
    ] {
        assert_tool(search_tool(), planned, sent, &[]);
    }
    for (planned, sent) in [
        (allowed("example.com"), allowed("notexample.com")),
        (allowed("example.com"), allowed("\u{435}.example.com")),
        (allowed("example.com"), json!({})),
        (allowed("example.com"), blocked("example.net")),
        (allowed("example.com/docs"), allowed("example.com")),
        (blocked("example.com"), blocked("example.com/ads")),
        (blocked("example.com"), allowed("docs.example.com")),
        (blocked("ads.example.com"), allowed("example.com")),
    ] {
        assert_tool(search_tool(), planned, sent, &["domains-wider-than-plan"]);
    }
}

#[test]
fn a_default_counts_as_what_it_means() {
    let direct = json!({ "allowed_callers": ["direct"] });
    assert_tool(tool("web_search_20260209"), direct.clone(), json!({}), &["callers-wider-than-plan"]);
    assert_tool(tool("web_search_20260209"), json!({}), direct, &[]);
    assert_tool(fetch_tool(), json!({ "max_content_tokens": 100 }), json!({}), &["limit-above-plan"]);
}

#[test]
fn url_sources_compare_as_sets() {
    let source = |tag: &str| {
        let tools = matches!(tag, "only" | "except").then(|| json!([{ "type": "tool_reference", "name": "get_fare" }]));
        json!({ "url_sources": { "client_tool_results": with(json!({ "type": tag }), json!({ "tools": tools })) } })
    };
    for planned in ["none", "only", "except", "all"] {
        for sent in ["none", "only", "except", "all"] {
            let is_within = planned == sent || planned == "all" || sent == "none";
            let expected: &[&str] = if is_within { &[] } else { &["url-sources-wider-than-plan"] };
            assert_tool(fetch_tool(), source(planned), source(sent), expected);
        }
    }
}

#[test]
fn a_forbidden_result_is_one_issue() {
    let fetch = with(fetch_tool(), json!({ "allowed_domains": ["example.com"] }));
    let fetched = |url: &str| {
        let asked = with(declaring([fetch.clone()]), json!({ "messages": [user(url)] }));
        let capture =
            exchange(asked, response([fetch_call("srvtoolu_1", url), fetch_result("srvtoolu_1", url)], "end_turn"));
        codes(&hold(&plan([fetch.clone()], json!({})), capture))
    };
    assert_eq!(fetched("https://example.com.example.net/"), ["result-domain-forbidden"]);
    assert!(fetched("https://docs.example.com/").is_empty());
}

#[test]
fn the_plans_bound_on_pauses_is_the_one_that_counts() {
    let step = |round: usize| [search_call(&format!("srvtoolu_{round}")), search_result(&format!("srvtoolu_{round}"))];
    let sent = |round: usize| chat([search_tool()], (0..round).map(|earlier| assistant(step(earlier))));
    let pausing = |times: usize| {
        (0..times).map(|round| exchange(sent(round), response(step(round), "pause_turn"))).collect::<Vec<_>>()
    };
    let bounded = plan([search_tool()], json!({ "continuation": { "max_pause_turns": 7, "resend_tools": true } }));
    assert!(crate::support::faults(&hold(&bounded, pausing(7))).is_empty());
    assert_departs(&bounded, pausing(10), &["pauses-over-bound"]);
}

#[test]
fn a_paused_run_keeps_its_container() {
    let paused = exchange(declaring([code_tool()]), with_container(response([code_call("srvtoolu_1")], "pause_turn")));
    let next = chat([code_tool()], [assistant([code_call("srvtoolu_1")])]);
    let running = plan([code_tool()], json!({}));
    assert_departs(&running, json!([paused, unanswered(in_container(next.clone()))]), &[]);
    assert_departs(&running, json!([paused, unanswered(next)]), &["continuation-breaks-plan"]);
}

#[test]
fn a_trace_is_held_only_to_what_it_states() {
    let running = || [declaring([code_tool()])];
    assert_errors(governed(json!({}), running()), &[]);
    assert_errors(governed(json!({ "retention_accepted": ["container"] }), running()), &["retention-not-accepted"]);
    assert_errors(governed(json!({ "models": ["claude-opus-5"] }), running()), &["model-not-in-plan"]);
    assert_errors(
        with(governed(json!({}), running()), json!({ "activation": "web-search-tool" })),
        &["activation-mismatch"],
    );
}
