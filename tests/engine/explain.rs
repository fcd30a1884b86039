use turnlint::explain::explain;
use turnlint::report::InputKind;
use turnlint::rules::{self, examples::*};

use crate::support::{check, codes, faults};

const UNANSWERED: &str = "messages.1.content.0: `tool_use` ids were found without `tool_result` blocks immediately after: \
                          toolu_1. Each `tool_use` block must have a corresponding \"tool_result\" block, hasn't it.";

fn explained(query: &str) -> Vec<&'static str> {
    explain(query).iter().map(|explanation| explanation.code).collect()
}

fn body(kind: &str, message: &str) -> Value {
    json!({ "type": "error", "error": { "type": kind, "message": message }, "request_id": "req_1" })
}

fn wrapped(text: &str, width: usize, margin: &str) -> String {
    let characters: Vec<_> = text.chars().collect();
    characters.chunks(width).map(String::from_iter).collect::<Vec<_>>().join(margin)
}

/// The message as each program shows it.
fn pastes(message: &str) -> Vec<String> {
    let api = body("invalid_request_error", message);
    let python = format!(
        "{{'type': 'error', 'error': {{'type': 'invalid_request_error', 'message': '{}'}}}}",
        message.replace('\'', "\\'")
    );
    let gateway = json!({ "error": { "message": format!("litellm.BadRequestError: AnthropicException - {api}"), "code": "400" } });
    vec![
        message.into(),
        api.to_string(),
        format!("  ⎿  API Error: 400 {api}"),
        format!("API Error: 400 {message}"),
        format!("Traceback (most recent call last):\n  File \"a.py\", line 1\nanthropic.BadRequestError: Error code: 400 - {python}"),
        format!("BadRequestError: 400 {api}\n    at APIError.generate (error.js:1:1) {{\n  status: 400,\n  headers: {{}}\n}}"),
        format!("An error occurred (ValidationException) when calling the InvokeModel operation: {message}"),
        gateway.to_string(),
        json!({ "level": "error", "detail": format!("Error code: 400 - {}", json!(gateway.to_string())) }).to_string(),
        json!({ "error": { "message": "Provider returned error", "code": 400, "metadata": { "raw": api.to_string() } } }).to_string(),
        wrapped(&format!("API Error: 400 {api}"), 47, "\n     "),
        wrapped(&format!("API Error: 400 {api}"), 80, "\r\n"),
        format!("\u{1b}[31mAPI Error: 400 {api}\u{1b}[0m"),
    ]
}

fn unanswered_call() -> Value {
    chat([client_tool()], [assistant([client_call("toolu_1")]), ask()])
}

#[test]
fn an_error_is_known_inside_whatever_surrounds_it() {
    for paste in pastes(UNANSWERED) {
        let first = explain(&paste).into_iter().next().unwrap_or_else(|| panic!("{paste}"));
        let place = first.place.unwrap_or_else(|| panic!("{paste}"));
        assert_eq!((first.code, place.path.as_str()), ("tool-use-unanswered", "messages.1.content.0"), "{paste}");
        assert!(place.meaning.starts_with("the 1st block of the 2nd message"));

        let report = check(paste.as_str());
        assert_eq!(
            (report.kind, report.valid, codes(&report)),
            (InputKind::ApiError, false, vec![first.code]),
            "{paste}"
        );
    }
}

#[test]
fn an_error_pasted_with_its_request_is_tied_to_the_place() {
    let request = unanswered_call();
    for paste in pastes(UNANSWERED) {
        for text in
            [format!("{request}\n{paste}"), format!("{request:#}\n\n{paste}"), format!("{paste}\n\n{request:#}")]
        {
            let report = check(text.as_str());
            assert_eq!(faults(&report), faults(&check(request.clone())), "{text}");
            assert!(report.issues[0].related.iter().any(|related| related.message.contains("refused")), "{text}");
        }
    }
}

#[test]
fn every_text_of_a_rule_leads_to_that_rule() {
    for rule in rules::all() {
        assert_eq!(explained(rule.code), [rule.code]);
        for pattern in rule.api_errors {
            let error = body("invalid_request_error", &pattern.replace('*', " x ")).to_string();
            assert!(explained(&error).contains(&rule.code), "{pattern}");
        }
    }
}

#[test]
fn the_most_specific_cause_comes_first() {
    let orphan = "unexpected `tool_use_id` found in `tool_result` blocks: ID_1. Each `tool_result` block must have a \
                  corresponding `tool_use` block in the previous message.";
    for (message, first) in [
        (orphan.replace("ID", "toolu").as_str(), "tool-result-orphaned"),
        (&orphan.replace("ID", "srvtoolu"), "server-call-answered-by-client"),
        ("mcp_servers: Extra inputs are not permitted", "beta-missing"),
        (
            "tools.0: Input tag 'advisor_20260301' found using 'type' does not match any of the expected tags: 'custom'",
            "beta-missing",
        ),
        ("messages.1.content.0.text.parsed_output: Extra inputs are not permitted", "field-not-permitted"),
        ("API Error: 400 due to tool use concurrency issues.", "tool-use-unanswered"),
    ] {
        assert_eq!(explained(message)[0], first, "{message}");
    }
}

#[test]
fn errors_that_no_rule_foresees_are_explained() {
    let switched_off =
        json!({ "error": { "message": "No.", "details": { "error_code": "organization_url_fetch_disabled" } } });
    for (text, code, words) in [
        ("prompt is too long: 200016 tokens > 200000 maximum".into(), "api-refused", "context window"),
        (body("overloaded_error", "Overloaded").to_string(), "api-failed", "overloaded"),
        (body("permission_error", "No.").to_string(), "api-failed", "403"),
        (format!("Error code: 400 - {switched_off}"), "api-refused", "switched"),
    ] {
        let (first, report) = (&explain(&text)[0], check(text.as_str()));
        assert!(first.code == code && first.summary.contains(words), "{first:?}");
        assert_eq!((report.kind, report.valid, codes(&report)), (InputKind::ApiError, false, vec![code]));
    }
}

#[test]
fn an_in_band_code_is_explained() {
    for query in
        ["url_not_allowed".into(), server_error("srvtoolu_1", "web_fetch_tool_result", "url_not_allowed").to_string()]
    {
        let found = explain(&query);
        assert!(found.len() == 1 && found[0].code == "server-call-failed" && found[0].summary.contains("robots.txt"));
    }
}

#[test]
fn an_unknown_text_is_unknown() {
    let error = format!("API Error: 400 {}", body("invalid_request_error", "The moon is in the wrong phase."));
    for query in ["", "hello", "no-such-code", &error] {
        assert_eq!(explained(query), [""; 0]);
    }
    assert_eq!(codes(&check(error)), ["api-refused"]);
}
