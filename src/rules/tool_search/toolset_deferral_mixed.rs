use crate::rules::prelude::*;

rule! {
    code: "toolset-deferral-mixed",
    level: Error,
    summary: "A computer or browser toolset defers only some of its members",
    why: "The enabled members are loaded together or not at all, and the API refuses differing values.",
    help: "Give every enabled member the same `defer_loading`.",
    sources: [ToolReference],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for tool in conversation
        .tools
        .all
        .iter()
        .filter(|tool| tool.is(ToolFamily::ComputerToolset) || tool.is(ToolFamily::BrowserToolset))
    {
        let configs = tool.node.get("configs").into_iter().flat_map(Node::members);
        let enabled = configs.filter(|(_, config)| config.get("enabled").is_none_or(Node::is_true));
        let mut values =
            enabled.filter_map(|(_, config)| config.get("defer_loading").filter(|value| value.as_bool().is_some()));
        let Some(first) = values.next() else { continue };
        if let Some(other) = values.find(|value| value.as_bool() != first.as_bool()) {
            report!(out, other, "the enabled members of `{}` differ in `defer_loading`", tool.label())
                .related(first, "another member's");
        }
    }
}

examples! {
    fails: [with(tool("computer_toolset_20260801"), json!({ "configs": { "key": { "defer_loading": true }, "zoom": { "defer_loading": false } } }))],
    passes: [with(tool("computer_toolset_20260801"), json!({ "configs": { "key": { "defer_loading": false }, "zoom": { "enabled": false } } }))],
}
