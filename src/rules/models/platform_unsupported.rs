use super::support_unknown;
use crate::catalog::{Feature, Platform, Support};
use crate::rules::prelude::*;

rule! {
    code: "platform-unsupported",
    level: Warning,
    summary: "The platform does not offer a tool or feature that the request uses",
    why: "Bedrock, Vertex and Foundry hosted on Azure run few of the server tools, or only their basic versions.",
    help: "Send the request to a platform that offers it, or do the work in a client tool.",
    sources: [ToolReference, Bedrock, Vertex],
    api_errors: ["tools*Input tag 'web_* does not match any of the expected tags", "tools*Input tag 'code_execution_* does not match"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(platform) = conversation.envelope.platform.filter(|&platform| platform != Platform::ClaudeApi) else {
        return;
    };
    for tool in conversation.tools.active() {
        if let Some(feature) = features_of(tool).into_iter().flatten().find(|&it| platform.supports(it) != Support::Yes)
        {
            require(conversation, feature, tool.node.get("type").unwrap_or(tool.node), out);
        }
    }
    let servers = conversation.body.mcp_servers.filter(|servers| !servers.is_empty());
    for (node, feature) in [(servers, Feature::Mcp), (conversation.body.thread, Feature::Threads)] {
        node.into_iter().for_each(|node| require(conversation, feature, node, out));
    }
}

/// What a tool needs of the platform, the most basic first.
fn features_of(tool: &Tool) -> [Option<Feature>; 3] {
    let own = match tool.family() {
        Some(ToolFamily::WebSearch) => Some(Feature::WebSearch),
        Some(ToolFamily::WebFetch) => Some(Feature::WebFetch),
        Some(ToolFamily::CodeExecution) => Some(Feature::CodeExecution),
        Some(ToolFamily::Advisor) => Some(Feature::Advisor),
        Some(ToolFamily::ToolSearch) => Some(Feature::ToolSearch),
        _ => None,
    };
    let is_newer = tool.version.is_some_and(|version| version.filters_dynamically);
    [own, is_newer.then_some(Feature::NewerWebTools), (tool.from_code && !is_newer).then_some(Feature::Programmatic)]
}

pub(super) fn require(conversation: &Conversation, feature: Feature, node: Node, out: &mut Reporter) {
    let Some(platform) = conversation.envelope.platform else { return };
    let (who, what) = (platform.label(), feature.label());
    match platform.supports(feature) {
        Support::Yes => {}
        Support::Unknown | Support::Disputed => support_unknown::report(node, who, what, out),
        Support::No => {
            report!(out, node, "{who} does not offer {what}").about(what).level(advisory(conversation));
        }
    }
}

examples! {
    fails: [
        request(json!({ "model": null, "anthropic_version": "bedrock-2023-05-31", "tools": [search_tool()] })),
        request(json!({ "model": null, "anthropic_version": "vertex-2023-10-16", "tools": [tool("web_search_20260209")] })),
    ],
    passes: [request(json!({ "model": null, "anthropic_version": "vertex-2023-10-16", "tools": [search_tool()] }))],
}
