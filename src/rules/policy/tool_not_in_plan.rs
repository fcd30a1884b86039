use crate::plan::identity;
use crate::plan::selection::Selection;
use crate::report::redact::redact;
use crate::rules::prelude::*;

rule! {
    code: "tool-not-in-plan",
    level: Error,
    basis: Policy,
    summary: "Traffic has a tool, version, MCP server or skill that its plan does not list",
    why: "By turnlint's policy a plan is an allow-list over the tools in effect, those added in mid-conversation \
          included.",
    help: "Send only what the plan lists, or have the plan changed.",
    sources: [],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let Some(planned) = policy.planned else { return };
    check_definitions(policy, conversation, out);
    check_servers(planned, conversation, out);
    check_calls(planned, conversation, out);
    for skill in skills(conversation).filter(|skill| !skills(planned).any(|it| it.digest() == skill.digest())) {
        report!(out, skill, "the plan does not list this skill");
    }
}

fn check_definitions(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let takes_any_client = policy.plan.setting(&["client_tools"]).is_some_and(|setting| setting.is("any"));
    for tool in &conversation.tools.all {
        let name = identity(tool);
        let is_direct_client = tool.version.is_some() && !tool.is_server() && !tool.from_code;
        match policy.counterpart(tool) {
            _ if takes_any_client && is_direct_client => {}
            // Its server is reported.
            None if tool.is(ToolFamily::Mcp) && server_named(conversation, Some(name)).is_some() => {}
            None => _ = report!(out, tool.node, "the plan does not list the tool `{name}`").about(name),
            Some(planned) if version(planned) != version(tool) => {
                let (node, used) = (tool.node.get("type").unwrap_or(tool.node), version(tool));
                report!(out, node, "`{name}` is `{used}`, and the plan has `{}`", version(planned)).about(name);
            }
            Some(_) => {}
        }
    }
}

/// A tool search type and its undated alias are one version.
fn version<'a>(tool: &Tool<'a>) -> &'a str {
    let alias = tool.version.filter(|it| it.family == ToolFamily::ToolSearch).and_then(|it| it.name);
    alias.or(tool.node.tag()).unwrap_or("custom")
}

fn check_servers(planned: &Conversation, conversation: &Conversation, out: &mut Reporter) {
    for server in conversation.body.mcp_servers.into_iter().flat_map(Node::items) {
        let name = server.str("name").unwrap_or("?");
        let Some(listed) = server_named(planned, server.str("name")) else {
            report!(out, server, "the plan does not list the MCP server `{name}`").about(name);
            continue;
        };
        // A plan need not hold the credential that a URL carries.
        if server.str("url").map(redact) != listed.str("url").map(redact) {
            report!(out, server.get("url").unwrap_or(server), "MCP server `{name}` has another URL than in the plan");
        }
        let bound = Selection::of_mcp_server(planned, listed);
        let toolsets = conversation.tools.of(ToolFamily::Mcp).filter(|toolset| identity(toolset) == name);
        let enabled = toolsets.map(|toolset| (toolset.node, Selection::of_toolset(toolset.node)));
        let mut enabled = enabled.chain([(server, Selection::of_mcp_server(conversation, server))]);
        if let Some((node, extra)) = enabled.find_map(|(node, tools)| Some((node, tools.beyond(&bound)?))) {
            report!(out, node, "MCP server `{name}` has {extra} enabled, beyond what the plan enables");
        }
    }
}

/// A call shows that a tool was in effect, even where the request no longer declares it.
fn check_calls(planned: &Conversation, conversation: &Conversation, out: &mut Reporter) {
    let offers = |request: &Conversation, call: &Call| match call.family() {
        Some(ToolFamily::CodeExecution) => request.tools.run_code() || request.tools.declare_code_execution,
        Some(ToolFamily::Mcp) => server_named(request, call.block.node.str("server_name")).is_some(),
        Some(family) => request.tools.of(family).next().is_some(),
        None => request.tools.named(call.name()).is_some(),
    };
    for call in conversation.server_calls().filter(|call| !offers(planned, call) && !offers(conversation, call)) {
        report!(out, call.block.node, "`{}` was called, and the plan does not list it", call.name()).about("");
    }
}

fn server_named<'a>(request: &Conversation<'a>, name: Option<&str>) -> Option<Node<'a>> {
    request.body.mcp_servers?.items().find(|server| server.str("name") == name)
}

fn skills<'a>(request: &Conversation<'a>) -> impl Iterator<Item = Node<'a>> {
    request.body.container.into_iter().flat_map(|container| container.list("skills"))
}

examples! {
    fails: [
        held(plan([search_tool()], json!({})), [declaring([search_tool(), client_tool()])]),
        held(plan([search_tool()], json!({})), [declaring([tool("web_search_20260209")])]),
    ],
    passes: [
        held(plan([search_tool()], json!({ "client_tools": "any" })), [declaring([search_tool(), client_tool()])]),
    ],
}
