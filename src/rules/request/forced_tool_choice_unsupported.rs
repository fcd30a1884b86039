use crate::rules::models;
use crate::rules::prelude::*;

rule! {
    code: "forced-tool-choice-unsupported",
    level: Error,
    summary: "`tool_choice` forces a call on a model or with thinking that bars it",
    why: "The newest models refuse `any` and `tool`. So does every model while `thinking.type` is `enabled`; adaptive \
          thinking is no bar.",
    help: "Use `auto` and ask for the tool in the prompt, or use `output_config.format` for structured output.",
    sources: [DefineTools, Errors, Thinking],
    api_errors: [
        "type \"tool\" and \"any\" are not supported for this model",
        "Thinking may not be enabled when tool_choice forces tool use",
    ],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(choice) = conversation.body.forced_tool_choice() else { return };
    if models::require(conversation, |model| model.forced_tool_choice, choice, "a forced `tool_choice`", out).is_none()
        && let Some(thinking) = conversation.body.thinking.filter(|thinking| thinking.tag() == Some("enabled"))
    {
        report!(out, choice, "a call cannot be forced while thinking is `enabled`")
            .related(thinking, "thinking is set here");
    }
}

examples! {
    fails: [
        request(json!({ "model": "claude-opus-5-5", "tools": [client_tool()], "tool_choice": { "type": "any" } })),
        request(json!({
            "max_tokens": 4096, "thinking": { "type": "enabled", "budget_tokens": 2048 },
            "tools": [search_tool()], "tool_choice": { "type": "tool", "name": "web_search" },
        })),
    ],
    passes: [request(json!({ "thinking": { "type": "adaptive" }, "tools": [client_tool()], "tool_choice": { "type": "any" } }))],
}
