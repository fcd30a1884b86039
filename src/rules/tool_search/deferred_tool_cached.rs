use crate::rules::prelude::*;

rule! {
    code: "deferred-tool-cached",
    level: Error,
    summary: "A deferred tool has `cache_control`",
    why: "A deferred tool is not in the cached prefix, and the API refuses a breakpoint on it. Usual cause: code that \
          marks the last tool, whichever it is.",
    help: "Put the breakpoint on the last tool that is not deferred.",
    sources: [ToolSearch],
    api_errors: ["cannot have both defer_loading=true and cache_control set"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for tool in conversation.tools.all.iter().filter(|tool| tool.deferred) {
        if let Some(breakpoint) = tool.node.get("cache_control") {
            report!(out, breakpoint, "`{}` is deferred, so it cannot have `cache_control`", tool.label())
                .fix(Safe, "Remove the breakpoint")
                .remove(breakpoint);
        }
    }
}

examples! {
    fails: [with(deferred_tool(), json!({ "cache_control": { "type": "ephemeral" } }))],
    passes: [with(client_tool(), json!({ "cache_control": { "type": "ephemeral" } }))],
}
