use rustc_hash::FxHashMap;

use crate::conversation::MCP_SERVERS_READ;
use crate::rules::prelude::*;
use crate::syntax::digest_text;

rule! {
    code: "mcp-config-unmatched",
    level: Warning,
    summary: "A toolset configures a tool that its server does not offer",
    why: "The API ignores such a key without a word, so a misspelt `enabled: false` leaves the real tool on. It can be \
          told where the toolset pins its `tools` or a listing shows them.",
    help: "Correct the name. To be safe, set `default_config.enabled` to false and enable tools one by one.",
    sources: [McpConnector],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for toolset in conversation.tools.of(ToolFamily::Mcp).take(MCP_SERVERS_READ) {
        let Some(configs) = toolset.node.get("configs") else { continue };
        let server = toolset.node.str("mcp_server_name");
        let listings = conversation
            .blocks_of(BlockKind::McpToolListing)
            .filter(|block| block.node.str("mcp_server_name") == server);
        let Some(offered) = toolset.node.get("tools").or_else(|| listings.last()?.node.get("tools")) else { continue };
        let names =
            offered.items().enumerate().map(|(position, tool)| Some((digest_text(tool.str("name")?), position)));
        let Some(names) = names.collect::<Option<FxHashMap<_, _>>>().filter(|_| !offered.is_partial()) else {
            continue;
        };
        for (key, _) in
            configs.members().filter(|(key, _)| key.as_str().is_some_and(|key| !names.contains_key(&digest_text(key))))
        {
            report!(out, key, "the server offers no tool named `{key}`, so this setting does nothing")
                .related(offered, "its tools");
        }
    }
}

examples! {
    fails: [with(mcp_toolset("fares"), json!({ "tools": [client_tool()], "configs": { "get_fares": { "enabled": false } } }))],
    passes: [with(mcp_toolset("fares"), json!({ "tools": [client_tool()], "configs": { "get_fare": { "enabled": false } } }))],
}
