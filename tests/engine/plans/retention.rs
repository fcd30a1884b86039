//! Eligibility for ZDR and HIPAA readiness.

use turnlint::rules::examples::*;

use super::*;

const NO: [&str; 2] = ["zdr-ineligible", "hipaa-ineligible"];
const UNKNOWN: &str = "eligibility-unknown";

/// The eligibility code that an input draws under `zdr`, and under `hipaa`; empty for none.
fn verdicts(input: &Value) -> [&'static str; 2] {
    ["zdr", "hipaa"].map(|arrangement| {
        let mut found = errors(&check(governed(json!({ arrangement: true }), [input.clone()])));
        found.retain(|code| code.contains("eligib"));
        assert!(found.len() <= 1, "{input} draws {found:?}");
        found.first().copied().unwrap_or("")
    })
}

fn called_by(tag: &str, callers: Value) -> Value {
    declaring([with(tool(tag), json!({ "allowed_callers": callers }))])
}

#[test]
fn each_feature_has_its_documented_verdict() {
    let file = json!({ "type": "document", "source": { "type": "file", "file_id": "file_1" } });
    let sent_to = |url: &str| json!({ "request": { "url": url, "body": request(json!({})) } });
    let table = [
        (declaring([search_tool(), client_tool(), tool("bash_20250124")]), ["", ""]),
        (request(json!({ "output_config": { "effort": "low" }, "inference_geo": "us", "mcp_servers": [] })), ["", ""]),
        (declaring([with(client_tool(), json!({ "strict": true }))]), ["", ""]),
        (called_by("web_search_20260318", json!(["direct"])), ["", ""]),
        (called_by("web_fetch_20260318", json!(["direct"])), ["", NO[1]]),
        (declaring([fetch_tool()]), ["", NO[1]]),
        (
            with(declaring([advisor_tool("claude-opus-5")]), json!({ "betas": ["advisor-tool-2026-03-01"] })),
            ["", NO[1]],
        ),
        (declaring([tool("tool_search_tool_bm25")]), ["", NO[1]]),
        (declaring([tool("browser_toolset_20260801")]), ["", NO[1]]),
        (request(json!({ "diagnostics": { "previous_message_id": null } })), ["", NO[1]]),
        (sent_to("https://aws-external-anthropic.us-east-1.api.aws/v1/messages"), ["", NO[1]]),
        (declaring([tool("wait_20261101")]), ["", UNKNOWN]),
        (declaring([tool("web_fetch_20260309")]), NO),
        (called_by("web_search_20250305", json!(["code_execution_20260120"])), NO),
        (in_container(declaring([code_tool()])), NO),
        (declaring([programmatic_tool()]), NO),
        (with(declaring([mcp_toolset("fares")]), json!({ "mcp_servers": [mcp_server("fares")] })), NO),
        (request(json!({ "thread": { "type": "create" } })), NO),
        (request(json!({ "betas": ["files-api-2025-04-14"] })), NO),
        (
            chat(
                [client_tool()],
                [
                    assistant([client_call("toolu_1")]),
                    user([with(client_result("toolu_1"), json!({ "content": [file] }))]),
                ],
            ),
            NO,
        ),
        (exchange(request(json!({})), response([code_call("srvtoolu_1"), code_result("srvtoolu_1")], "end_turn")), NO),
        (request(json!({ "model": "claude-fable-5-1" })), [NO[0], ""]),
        (request(json!({ "model": "claude-opus-5-6" })), [NO[0], ""]),
        (request(json!({ "model": "claude-sonnet-5-6" })), [UNKNOWN, ""]),
        (declaring([advisor_tool("claude-fable-5")]), [UNKNOWN, NO[1]]),
        (
            sent_to("https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-sonnet-4-6/invoke"),
            [UNKNOWN, NO[1]],
        ),
        (called_by("web_search_20260209", json!(["direct", "code_execution_20260120"])), [UNKNOWN; 2]),
        (request(json!({ "model": "claude-opus-6" })), [UNKNOWN; 2]),
        (request(json!({ "resumption": { "type": "enabled" } })), [UNKNOWN; 2]),
        (request(json!({ "thinking": { "type": "adaptive", "archive": true } })), [UNKNOWN; 2]),
        (request(json!({ "betas": ["prompt-caching-2027-07-31"] })), [UNKNOWN; 2]),
        (declaring([json!({ "type": "web_search_20270401", "name": "web_search" })]), [UNKNOWN; 2]),
    ];
    for (input, expected) in table {
        assert_eq!(verdicts(&input), expected, "{input}");
    }
}

#[test]
fn what_a_server_tool_wrote_is_no_unknown_feature() {
    let result =
        server_result("srvtoolu_1", "web_search_tool_result", json!([with(search_hit(), json!({ "rank": 1 }))]));
    assert_eq!(verdicts(&chat([search_tool()], [assistant([search_call("srvtoolu_1"), result]), ask()])), ["", ""]);
}

#[test]
fn a_qualified_feature_passes_with_a_risk() {
    let strict = json!({ "strict": true, "input_schema": { "type": "object", "additionalProperties": false } });
    let report = check(plan([search_tool(), with(client_tool(), strict)], json!({ "zdr": true })));
    assert!(report.valid && risks(&report, "zdr").contains("24 hours"));
}

#[test]
fn an_unverified_zdr_claim_fails() {
    let claims = json!([{ "claim": "zdr-eligible", "source": "RETENTION" }]);
    let mut unsettled = plan([search_tool()], json!({ "claims": claims }));
    assert_errors(unsettled.clone(), &[]);
    unsettled["request"]["model"] = json!("claude-sonnet-5-6");
    assert_errors(unsettled, &["claim-contradicted"]);
}

#[test]
fn a_patient_identifier_fails_and_is_never_shown() {
    let holding =
        |schema: Value| with(client_tool(), json!({ "input_schema": { "type": "object", "properties": schema } }));
    let options = Options { excerpts: true, ..Options::default() };
    for schema in [
        json!({ "id": { "const": "078-05-1120" } }),
        json!({ "mrn": { "type": "string", "enum": ["A7801120", "A7801121"] } }),
        json!({ "date_of_birth": { "type": "string", "default": "1120-05-07" } }),
    ] {
        let text = plan([search_tool(), holding(schema)], json!({ "hipaa": true })).to_string();
        let report = turnlint::check(&text, &options).unwrap();
        assert_eq!(errors(&report), ["phi-in-tool-definition"], "{text}");
        assert!(!json!([report.issues[0].message, report.issues[0].excerpt]).to_string().contains("112"));
    }
    let described =
        json!({ "mrn": { "type": "string", "maxLength": 12 }, "dob": { "format": "date" }, "n": { "default": 10000 } });
    assert_errors(plan([search_tool(), holding(described)], json!({ "hipaa": true })), &[]);
}
