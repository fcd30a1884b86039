use crate::rules::prelude::*;

rule! {
    code: "url-source-unknown",
    level: Error,
    summary: "`url_sources` names no declared tool of that kind",
    why: "The API refuses a name that is not a declared client tool under `client_tool_results`, or a declared server \
          tool under `server_tool_results`.",
    help: "Name a tool from `tools`, under the key for its kind.",
    sources: [WebFetch],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for fetch in conversation.tools.of(ToolFamily::WebFetch) {
        for (key, is_server) in [("client_tool_results", false), ("server_tool_results", true)] {
            let references = fetch.node.at(&["url_sources", key]).into_iter().flat_map(|filter| filter.list("tools"));
            for name in references.filter_map(|reference| reference.get("name")).filter(|name| name.is_string()) {
                match name.as_str().and_then(|name| conversation.tools.named(name)) {
                    Some(tool) if tool.version.is_some() && tool.is_server() != is_server => {
                        let kind = if is_server { "client" } else { "server" };
                        report!(out, name, "`{name}` is a {kind} tool, so it cannot stand under `{key}`");
                    }
                    None if conversation.tools.are_known => {
                        _ = report!(out, name, "no declared tool is named `{name}`")
                    }
                    _ => {}
                }
            }
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn fetching_from(key: &str) -> serde_json::Value {
    use crate::rules::examples::*;
    let only = json!({ "type": "only", "tools": [{ "type": "tool_reference", "name": "get_fare" }] });
    with(fetch_tool(), json!({ "url_sources": { key: only } }))
}

examples! {
    fails: [declaring([fetching_from("client_tool_results")]), declaring([fetching_from("server_tool_results"), client_tool()])],
    passes: [declaring([fetching_from("client_tool_results"), client_tool()])],
}
