use crate::rules::prelude::*;

rule! {
    code: "toolset-code-caller",
    level: Error,
    summary: "The computer or browser toolset lists a code caller",
    why: "Only the model can call these toolsets, and the API refuses any other caller.",
    help: "Remove `allowed_callers`, or set it to `[\"direct\"]`.",
    sources: [ToolReference],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for tool in conversation.tools.all.iter().filter(|tool| tool.from_code) {
        if let (Some(family @ (ToolFamily::ComputerToolset | ToolFamily::BrowserToolset)), Some(callers)) =
            (tool.family(), tool.allowed_callers)
        {
            report!(out, callers, "code cannot call the {}", family.label());
        }
    }
}

examples! {
    fails: [with(tool("browser_toolset_20260801"), json!({ "allowed_callers": ["code_execution_20260120"] }))],
    passes: [with(tool("browser_toolset_20260801"), json!({ "allowed_callers": ["direct"] }))],
}
