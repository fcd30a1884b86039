use crate::conversation::domains::ListKind;
use crate::rules::prelude::*;

rule! {
    code: "tool-mix-unsettled",
    level: Gap,
    summary: "No source says whether the API takes this mix of tools",
    why: "The docs describe each of these features alone, and no recording shows them together.",
    help: "Try the request against the API before relying on it.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools;
    let listing = |kind| {
        tools
            .all
            .iter()
            .find(|tool| ListKind::BOTH.map(|list| tool.domain_list(list).is_some()) == kind)
            .map(|tool| tool.node)
    };
    let upload =
        conversation.blocks_of(BlockKind::ContainerUpload).next().filter(|_| tools.are_known && !tools.run_code());
    let namesake =
        tools.of(ToolFamily::Custom).find(|tool| tools.filter_dynamically && tool.name == Some("code_execution"));
    let has_old_code = tools.of(ToolFamily::CodeExecution).any(|tool| tool.version.is_some_and(|it| !it.calls_tools));
    let is_newer_and_direct = |tool: &&Tool| !tool.from_code && tool.version.is_some_and(|it| it.filters_dynamically);
    let mixes = [
        (
            tools.all.iter().find(is_newer_and_direct).filter(|_| has_old_code).map(|tool| tool.node),
            "a newer web tool, called directly, beside an older code execution tool",
        ),
        (
            listing([true, false]).and(listing([false, true])),
            "an allow list on one web tool with a block list on the other",
        ),
        (upload.map(|block| block.node), "`container_upload` without the code execution tool"),
        (
            namesake.map(|tool| tool.node),
            "a custom tool named `code_execution` beside the one that dynamic filtering adds",
        ),
        (
            tools.all.iter().find_map(|tool| tool.allowed_callers.filter(|callers| callers.is_empty())),
            "an empty `allowed_callers`",
        ),
        (
            tools.of(ToolFamily::ToolSearch).filter(|tool| !tool.withdrawn).nth(1).map(|tool| tool.node),
            "two tool search tools in one request",
        ),
    ];
    for (node, mix) in mixes {
        if let Some(node) = node {
            report!(out, node, "no source says whether the API takes {mix}");
        }
    }
}

examples! {
    fails: [
        declaring([
            with(search_tool(), json!({ "allowed_domains": ["example.com"] })),
            with(fetch_tool(), json!({ "blocked_domains": ["example.org"] })),
        ]),
        declaring([with(tool("web_search_20260209"), json!({ "allowed_callers": ["direct"] })), tool("code_execution_20250825")]),
    ],
    passes: [declaring([search_tool(), fetch_tool(), code_tool()])],
}
