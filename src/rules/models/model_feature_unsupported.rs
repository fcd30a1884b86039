use super::require;
use crate::catalog::{Model, Support};
use crate::rules::prelude::*;

rule! {
    code: "model-feature-unsupported",
    level: Error,
    summary: "The model lacks a tool or feature that the request uses",
    why: "Programmatic calling, async tools and system messages each need a model that has them. Such requests often \
          come from routing a conversation to a smaller or older model.",
    help: "Use a model that supports it, or leave the feature out.",
    sources: [Errors, ToolReference],
    api_errors: ["does not support tool types", "does not support programmatic tool calling", "system * is not supported on this model"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for tool in conversation.tools.active().filter(|tool| tool.from_code || tool.is_server()) {
        if let Some((family, support)) = tool.family().and_then(|family| Some((family, support_for(family)?))) {
            let what = if family == ToolFamily::Advisor { "the advisor" } else { family.label() };
            require(conversation, support, tool.node, what, out);
        }
    }
    let mut from_code = conversation.tools.active().filter(|tool| tool.from_code && !tool.filters_dynamically());
    if let Some(callers) = from_code.find_map(|tool| tool.allowed_callers) {
        require(conversation, |model| model.programmatic, callers, "programmatic calling", out);
    }
    if let Some(resumption) = conversation.body.resumption.filter(|setting| setting.tag() == Some("enabled")) {
        require(conversation, |model| model.resumption, resumption, "resumption", out);
    }
    // A system message that comes first is a misplaced system prompt, whatever the model.
    if let Some(message) = conversation.messages.iter().find(|message| message.role == Role::System && message.turn > 0)
    {
        let finding = require(conversation, |model| model.system_messages, message.node, "system messages", out);
        // The list of models that was read is older than the rest of that guide.
        finding.map(|finding| finding.level(Level::Warning).source(catalog::Source::SystemMessages));
    }
}

fn support_for(family: ToolFamily) -> Option<fn(&Model) -> Support> {
    match family {
        ToolFamily::WebSearch | ToolFamily::WebFetch => Some(|model| model.web_tools),
        ToolFamily::CodeExecution => Some(|model| model.code_execution),
        ToolFamily::ToolSearch => Some(|model| model.tool_search),
        // Which pairs are valid, or not known to be, is for the advisor's own rules.
        ToolFamily::Advisor => {
            Some(|model| if model.advisor_executor == Support::No { Support::No } else { Support::Yes })
        }
        _ => None,
    }
}

examples! {
    fails: [
        request(json!({ "model": "claude-opus-4-5", "tools": [advisor_tool("claude-opus-5")] })),
        request(json!({ "model": "claude-haiku-4-5", "tools": [code_tool(), programmatic_tool()] })),
        declaring([client_tool(), tool("wait_20261101")]),
        request(json!({ "model": "claude-sonnet-5", "messages": [ask(), { "role": "system", "content": "Be brief." }] })),
    ],
    passes: [
        request(json!({ "model": "claude-haiku-4-5", "tools": [code_tool(), client_tool()] })),
        request(json!({ "model": "claude-opus-5", "tools": [client_tool(), tool("wait_20261101")] })),
    ],
}
