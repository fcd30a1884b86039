use super::default_caller_note;
use crate::rules::prelude::*;

rule! {
    code: "programmatic-parallel-disabled",
    level: Error,
    summary: "`disable_parallel_tool_use` is set while code may call a tool",
    why: "The API refuses the pair, also when the only such tool is a web tool that filters dynamically by default.",
    help: "Remove `disable_parallel_tool_use`, or set the tool's `allowed_callers` to `[\"direct\"]`.",
    sources: [Programmatic, Reports],
    api_errors: ["disable_parallel_tool_use: true cannot be used with programmatic tool calling"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let switch = conversation
        .body
        .tool_choice
        .and_then(|choice| choice.get("disable_parallel_tool_use"))
        .filter(|switch| switch.is_true());
    if let Some((switch, tool)) = switch.zip(conversation.tools.active().find(|tool| tool.from_code)) {
        report!(
            out,
            switch,
            "parallel tool use cannot be disabled, as code may call `{}`{}",
            tool.label(),
            default_caller_note(tool)
        )
        .related(tool.node, "the tool")
        .fix(Unsafe, "Allow parallel tool use")
        .remove(switch);
    }
}

examples! {
    fails: [with(declaring([tool("web_search_20260209")]), json!({ "tool_choice": { "type": "auto", "disable_parallel_tool_use": true } }))],
    passes: [with(declaring([search_tool()]), json!({ "tool_choice": { "type": "auto", "disable_parallel_tool_use": true } }))],
}
