//! Starting plans, drafts and the examples.

use turnlint::catalog::shapes::plan::ACTIVATIONS;
use turnlint::plan::{describe, draft, starter};
use turnlint::rules::examples::*;

use super::*;

/// The user's answers to what a starting plan leaves open.
fn answered(text: &str) -> Value {
    let mut started: Value = serde_json::from_str(text).unwrap();
    let authorization = json!({ "authorization": { "my_tool": "in-tool" } });
    let answers = plan([programmatic_tool(), advisor_tool("claude-opus-5")], authorization)["governance"].take();
    started["governance"] = with(answers, started["governance"].take());
    started
}

#[test]
fn a_starting_plan_lacks_only_the_users_decisions() {
    for activation in ACTIVATIONS {
        let text = starter(activation).unwrap();
        let started: Value = serde_json::from_str(&text).unwrap();
        assert_eq!(started["activation"], *activation);
        assert_eq!(Vec::from_iter(started["governance"].as_object().unwrap().keys()), ["continuation"]);
        assert!(!check(text.as_str()).valid);
        assert!(codes(&check(answered(&text))).is_empty(), "{activation}: {:?}", codes(&check(answered(&text))));
    }
    assert!(starter("web-search").unwrap_err().contains("`web-search-tool`"));
}

#[test]
fn a_draft_allows_its_capture_and_holds_nothing_private() {
    let server = json!({ "url": "https://example.com/mcp?api_key=PRIVATE1", "authorization_token": "PRIVATE" });
    let described = json!({ "description": "Use sk-ant-PRIVATE.", "input_examples": [{ "to": "PRIVATE" }] });
    let first = request(json!({
        "system": "PRIVATE", "messages": [user("PRIVATE")], "metadata": { "user_id": "PRIVATE" }, "container": "PRIVATE",
        "tools": [code_tool(), with(client_tool(), described), mcp_toolset("fares")],
        "mcp_servers": [with(mcp_server("fares"), server)],
    }));
    let second = with(declaring([search_tool()]), json!({ "model": "claude-opus-5" }));
    let capture = json!([unanswered(first), unanswered(second)]);
    let text = draft(&capture.to_string()).unwrap();
    assert!(!text.contains("PRIVATE") && !text.contains("retention_accepted") && !text.contains("zdr"), "{text}");
    assert_departs(&answered(&text), capture, &[]);
    assert_eq!(describe(&answered(&text).to_string()).models, ["claude-sonnet-4-6", "claude-opus-5"]);
}

#[test]
fn a_draft_needs_a_whole_request() {
    for capture in ["", "[{\"role\": \"user\", \"content\": \"Hi\"}]", "{\"model\": \"claude-opus-5\", \"messages\": ["]
    {
        assert!(draft(capture).is_err(), "{capture}");
    }
}

#[test]
fn each_activation_has_a_clean_example() {
    for activation in ACTIVATIONS {
        let text = std::fs::read_to_string(format!("{}/examples/plans/{activation}.json", env!("CARGO_MANIFEST_DIR")))
            .unwrap();
        assert!(text.contains(&format!("\"activation\": \"{activation}\"")) && describe(&text).valid, "{activation}");
        assert_eq!(codes(&check(text)), [""; 0], "{activation}");
    }
}

#[test]
fn the_manuals_plan_is_valid() {
    let page = include_str!("../../../docs/plans.md");
    let example = page.split("```json\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert!(describe(example).valid && describe(example).zdr && !describe(example).hipaa);
}
