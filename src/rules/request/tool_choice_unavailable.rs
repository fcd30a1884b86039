use crate::rules::prelude::*;
use crate::suggest::did_you_mean;

rule! {
    code: "tool-choice-unavailable",
    level: Warning,
    summary: "`tool_choice` forces a tool that the request does not offer",
    why: "The model cannot make the call, and reports show a 400. It happens when tools are filtered or renamed and \
          `tool_choice` is not.",
    help: "Declare the tool, or change `tool_choice`.",
    sources: [DefineTools, Reports],
    api_errors: ["Tool * not found in provided tools", "may only be specified while providing tools"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools;
    let Some(choice) = conversation.body.forced_tool_choice().filter(|_| tools.are_known) else { return };
    // Toolsets and MCP servers offer tools whose names the request does not list.
    if conversation.body.mcp_servers.is_some() || tools.all.iter().any(|tool| tool.name.is_none()) {
        return;
    }
    let Some((node, name)) = choice.get("name").and_then(|node| Some((node, node.as_str()?))) else {
        if tools.all.is_empty() {
            report!(out, choice, "`tool_choice` forces a call, but the request has no tools");
        }
        return;
    };
    match tools.all.iter().rfind(|tool| tool.name == Some(name)) {
        None => {
            let hint = did_you_mean(name, &mut tools.all.iter().filter_map(|tool| tool.name));
            report!(out, node, "`tool_choice` names `{node}`, which is not in `tools`{hint}");
        }
        Some(tool) if tool.deferred => {
            report!(out, node, "no source says whether the deferred tool `{node}` can be forced").level(Level::Gap);
        }
        Some(_) => {}
    }
}

examples! {
    fails: [
        request(json!({ "tools": [client_tool()], "tool_choice": { "type": "tool", "name": "get_fares" } })),
        request(json!({ "tool_choice": { "type": "any" } })),
    ],
    passes: [request(json!({ "tools": [search_tool()], "tool_choice": { "type": "tool", "name": "web_search" } }))],
}
