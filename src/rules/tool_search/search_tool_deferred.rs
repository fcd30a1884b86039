use crate::rules::prelude::*;

rule! {
    code: "search-tool-deferred",
    level: Warning,
    summary: "The tool search tool is itself deferred",
    why: "Nothing can find it, so no deferred tool is ever loaded.",
    help: "Remove `defer_loading` from the search tool.",
    sources: [ToolSearch],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools;
    for tool in tools.of(ToolFamily::ToolSearch).filter(|tool| tool.deferred) {
        // With every tool deferred there is an error already.
        if !tools.are_known || tools.all.iter().any(|other| !other.deferred) {
            report!(
                out,
                tool.node.get("defer_loading").unwrap_or(tool.node),
                "`{}` is deferred, so it can never be used",
                tool.label()
            );
        }
    }
}

examples! {
    fails: [declaring([with(tool("tool_search_tool_bm25"), json!({ "defer_loading": true })), client_tool()])],
    passes: [declaring([tool("tool_search_tool_bm25"), deferred_tool()])],
}
