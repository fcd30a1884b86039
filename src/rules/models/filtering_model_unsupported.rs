use crate::rules::prelude::*;

rule! {
    code: "filtering-model-unsupported",
    level: Error,
    summary: "A web tool filters dynamically on a model that cannot",
    why: "Web tools dated 20260209 or later run from inside code execution by default, though you declared no code. \
          The API refuses that on a model without programmatic calling.",
    help: "Set `allowed_callers: [\"direct\"]` on the tool, or use a larger model.",
    sources: [ServerTools, WebSearch],
    api_errors: ["does not support programmatic tool calling"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for tool in conversation.tools.active().filter(|tool| tool.filters_dynamically()) {
        let what = "dynamic filtering, which runs this tool from code";
        if let Some(finding) = super::require(conversation, |model| model.dynamic_filtering, tool.node, what, out)
            && tool.allowed_callers.is_none()
        {
            finding.fix(Unsafe, "Let the model call the tool directly").set(
                tool.node,
                "allowed_callers",
                r#"["direct"]"#,
            );
        }
    }
}

examples! {
    fails: [
        request(json!({ "model": "claude-haiku-4-5", "tools": [tool("web_search_20260318")] })),
        request(json!({ "model": "claude-opus-4-5", "tools": [tool("web_fetch_20260209")] })),
    ],
    passes: [
        request(json!({ "model": "claude-haiku-4-5", "tools": [with(tool("web_search_20260318"), json!({ "allowed_callers": ["direct"] }))] })),
        declaring([tool("web_search_20260318")]),
    ],
}
