use super::default_caller_note;
use crate::rules::prelude::*;

rule! {
    code: "programmatic-forced-choice",
    level: Error,
    summary: "`tool_choice` forces a tool that only code may call",
    why: "A forced call is a direct one, so the API refuses it for a tool whose `allowed_callers` lacks `direct`. For a \
          web tool that merely defaults to code this is likely but not stated, so there it is a warning.",
    help: "Add `direct` to the tool's `allowed_callers`, or do not force it.",
    sources: [Programmatic],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(name) = conversation
        .body
        .tool_choice
        .filter(|choice| choice.tag() == Some("tool"))
        .and_then(|choice| choice.get("name"))
    else {
        return;
    };
    if let Some(tool) =
        name.as_str().and_then(|name| conversation.tools.named(name)).filter(|tool| tool.from_code && !tool.direct)
    {
        report!(out, name, "`tool_choice` forces `{name}`, which only code may call{}", default_caller_note(tool))
            .related(tool.allowed_callers.unwrap_or(tool.node), "its callers")
            .level(if tool.allowed_callers.is_some() { Level::Error } else { advisory(conversation) });
    }
}

examples! {
    fails: [with(declaring([code_tool(), programmatic_tool()]), json!({ "tool_choice": { "type": "tool", "name": "get_fare" } }))],
    passes: [with(declaring([code_tool(), client_tool()]), json!({ "tool_choice": { "type": "tool", "name": "get_fare" } }))],
}
