#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::prelude::*;

rule! {
    code: "tool-change-invalid",
    level: Error,
    summary: "The API refuses a `tool_addition` or `tool_removal`",
    why: "A change stands in a system message, not right after a pause. It names a tool that is defined, and a new \
          definition can replace only a tool of its own kind.",
    help: "Declare the tool in `tools` first, with `defer_loading` if it is to appear later, and change it after a user turn.",
    sources: [SystemMessages, Sdk],
    api_errors: ["tool_reference_unresolved", "tool_name_conflict", "available_tools_limit_exceeded"],
    check: Conversation(check),
}

const MOST_ADDED_TOOLS: usize = 10_000;
const MOST_ADDED_BYTES: usize = 4_194_304;

fn check(conversation: &Conversation, out: &mut Reporter) {
    let changes = conversation.blocks_of(BlockKind::ToolAddition).chain(conversation.blocks_of(BlockKind::ToolRemoval));
    changes.for_each(|change| check_change(conversation, change, out));

    let tools = &conversation.tools;
    // A removal frees the name.
    for old in tools.all.iter().filter(|tool| tool.withdrawn && !conversation.has(BlockKind::ToolRemoval)) {
        if let Some(new) = old.name.and_then(|name| tools.named(name))
            && old.family().zip(new.family()).is_some_and(|(old, new)| old != new)
        {
            report!(out, new.node, "`{}` is the name of another kind of tool", new.label())
                .related(old.node, "that tool");
        }
    }
    let added = || tools.active().filter(|tool| tool.added_by.is_some());
    if let Some(last) = added().last()
        && (added().count() > MOST_ADDED_TOOLS || added().map(least_size).sum::<usize>() > MOST_ADDED_BYTES)
    {
        report!(out, last.node, "the added tools are over 10,000 or 4 MiB")
            .help("Remove tools that are no longer needed.");
    }
}

fn check_change(conversation: &Conversation, change: &Block, out: &mut Reporter) {
    let before = (change.turn as usize).checked_sub(1).map(|turn| &conversation.turns[turn]);
    let Some(target) = change.node.get("tool") else { return };
    let definition = target.get("definition");
    let family = definition.and_then(Node::tag).and_then(catalog::tool_version).map(|version| version.family);
    if matches!(change.role, Role::User | Role::Assistant) {
        report!(out, change.node, "a tool change belongs in a system message");
    } else if before.is_some_and(|turn| turn.role == Role::Assistant && conversation.ends_in_server_block(turn)) {
        report!(out, change.node, "tools cannot change right after a paused turn");
    } else if let Some(name) = target.get("name").filter(|_| target.tag() == Some("tool_reference"))
        && conversation.tools.are_known
        && conversation.tools.all.iter().all(|tool| tool.name.is_some())
        && name.as_str().is_some_and(|name| conversation.tools.named(name).is_none())
    {
        report!(out, name, "this change names `{name}`, which is not defined");
    } else if let Some(server) = target.get("server_name")
        && server.as_str().is_some_and(|name| !conversation.may_have_mcp_server(name))
    {
        report!(out, server, "this change names `{server}`, which is not in `mcp_servers`");
    } else if family == Some(ToolFamily::Computer) {
        report!(out, target, "computer use cannot be defined in a message");
    } else if let Some(marker) = change.node.get("cache_control").and(definition.and_then(|it| it.get("cache_control")))
    {
        report!(out, marker, "`cache_control` is on both the block and its definition").help("Keep one.");
    }
}

/// Its size without layout or punctuation.
fn least_size(tool: &Tool) -> usize {
    tool.node.descendants().filter(|node| node.is_string()).map(|node| node.raw().len()).sum()
}

examples! {
    fails: [
        newer(chat([client_tool()], [system([json!({ "type": "tool_addition", "tool": { "type": "mcp_toolset_reference", "server_name": "fares" } })])])),
        newer(chat([client_tool()], [system([json!({ "type": "tool_removal", "tool": { "type": "tool_reference", "name": "book" } })])])),
        newer(chat([search_tool()], [system([adding(with(client_tool(), json!({ "name": "web_search" })))])])),
        newer(chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), system([adding(client_tool())])])),
        newer(chat([search_tool()], [user([adding(client_tool())])])),
    ],
    passes: [
        newer(chat([client_tool(), search_tool()], [system([json!({ "type": "tool_removal", "tool": { "type": "tool_reference", "name": "get_fare" } })])])),
        newer(chat([search_tool()], [system([adding(tool("web_search_20260318")), adding(client_tool())])])),
    ],
}
