use crate::rules::prelude::*;

rule! {
    code: "all-tools-deferred",
    level: Error,
    summary: "Every tool is deferred",
    why: "With no tool loaded the model could never search, so the API refuses it, unless tools can be added in \
          mid-conversation under `inline-tools-2026-09-15`.",
    help: "Add a tool search tool that is not deferred, or remove `defer_loading` from the most used tools.",
    sources: [ToolSearch, Troubleshooting],
    api_errors: ["At least one tool must have defer_loading=false", "All tools have defer_loading set"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(first) =
        conversation.tools.all.first().and_then(|tool| tool.node.get("defer_loading").filter(|_| tool.deferred))
    else {
        return;
    };
    let adds_inline = conversation
        .envelope
        .has_beta(catalog::betas::INLINE_TOOLS)
        .unwrap_or(conversation.has(BlockKind::ToolAddition) || conversation.body.betas.is_some());
    if conversation.tools.are_known && !adds_inline && conversation.tools.all.iter().all(|tool| tool.deferred) {
        let finding = report!(out, first, "every tool has `defer_loading: true`");
        if let Some(switch) =
            conversation.tools.of(ToolFamily::ToolSearch).find_map(|tool| tool.node.get("defer_loading"))
        {
            finding.fix(Safe, "Load the search tool at once").remove(switch);
        }
    }
}

examples! {
    fails: [declaring([deferred_tool()])],
    passes: [
        declaring([tool("tool_search_tool_bm25"), deferred_tool()]),
        with(declaring([deferred_tool()]), json!({ "betas": ["inline-tools-2026-09-15"] })),
    ],
}
