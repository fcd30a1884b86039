use crate::rules::prelude::*;

rule! {
    code: "tool-reference-undefined",
    level: Error,
    summary: "A `tool_reference` names a tool that is not defined",
    why: "The API expands references across the whole history, so even an old one needs its tool. Usual cause: a tool \
          was removed or renamed, or its server disconnected, after a search had found it.",
    help: "Define the tool again, deferred if you like, or remove the reference.",
    sources: [ToolSearch],
    api_errors: ["Tool reference * not found in available tools"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools;
    let has_members = |tool: &Tool| tool.is(ToolFamily::ComputerToolset) || tool.is(ToolFamily::BrowserToolset);
    if !tools.are_known || tools.all.iter().any(has_members) {
        return;
    }
    for answer in conversation.answers.iter().filter(|answer| !answer.block.in_reply) {
        let Some(content) = answer.content().filter(|content| !content.is_string()) else { continue };
        let references =
            content.items().chain(content.list("tool_references")).filter_map(|part| part.get("tool_name"));
        for (node, name) in references.filter_map(|node| Some((node, node.as_str()?))) {
            // The connector names a server's tools `{server}_{tool}`, and they have no entry of their own.
            let is_of_server = conversation
                .mcp_servers()
                .any(|server| server.str("name").is_none_or(|server| name.starts_with(server)));
            if tools.named(name).is_none() && !is_of_server {
                report!(out, node, "no tool named `{node}` is defined")
                    .fix(Unsafe, "Remove the reference")
                    .remove(node.parent().unwrap_or(node));
            }
        }
    }
}

examples! {
    fails: [chat([tool("tool_search_tool_bm25")], [assistant(tool_search("srvtoolu_1", "get_fare")), user("Go on.")])],
    passes: [chat([tool("tool_search_tool_bm25"), deferred_tool()], [assistant(tool_search("srvtoolu_1", "get_fare")), user("Go on.")])],
}
