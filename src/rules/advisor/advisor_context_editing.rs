use crate::rules::prelude::*;

rule! {
    code: "advisor-context-editing",
    level: Info,
    summary: "Context editing works poorly with the advisor",
    why: "Clearing tool uses does not fully work with advisor blocks, and clearing thinking makes the advisor's cache miss.",
    help: "Leave out `clear_tool_uses`, and set `keep: \"all\"` on `clear_thinking`.",
    sources: [Advisor],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for edit in conversation.body.context_management.into_iter().flat_map(|management| management.list("edits")) {
        let tag = edit.tag().unwrap_or_default();
        let keeps_all = edit.get("keep").is_some_and(|keep| keep.is("all") || keep.tag() == Some("all"));
        if tag.starts_with("clear_tool_uses") || tag.starts_with("clear_thinking") && !keeps_all {
            report!(out, edit, "`{tag}` works poorly beside the advisor");
        }
    }
}

examples! {
    fails: [with(declaring([advisor_tool("claude-opus-5")]), json!({ "context_management": { "edits": [{ "type": "clear_tool_uses_20250919" }] } }))],
    passes: [declaring([advisor_tool("claude-opus-5")])],
}
