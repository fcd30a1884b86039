use crate::rules::prelude::*;

rule! {
    code: "too-many-deferred-tools",
    level: Error,
    summary: "More than 10,000 tools are deferred",
    why: "That is the API's limit for one request.",
    help: "Send only the tools that this conversation can need.",
    sources: [ToolSearch],
    api_errors: ["available_tools_limit_exceeded"],
    check: Conversation(check),
}

const MOST: usize = 10_000;

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some(tool) = conversation.tools.all.iter().filter(|tool| tool.deferred && tool.added_by.is_none()).nth(MOST)
    {
        report!(out, tool.node, "more than {MOST} tools are deferred, from this one on");
    }
}

examples! {
    fails: [(0..=MOST).map(|number| with(deferred_tool(), json!({ "name": format!("tool_{number}") }))).collect::<Value>()],
    passes: [declaring([tool("tool_search_tool_bm25"), deferred_tool()])],
}
