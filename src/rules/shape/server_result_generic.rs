use super::walk::Walk;
use crate::rules::prelude::*;

rule! {
    code: "server-result-generic",
    level: Error,
    summary: "A block has the type `server_tool_result`, which does not exist",
    why: "All server calls share `server_tool_use`, but each tool has a result type of its own.",
    help: "Keep the type that the API returned, such as `web_search_tool_result`.",
    sources: [Sdk, ServerTools],
    api_errors: ["Input tag 'server_tool_result'"],
    check: Elsewhere,
}

pub(super) fn report(walk: &mut Walk, tag: Node) {
    walk.report(&RULE, tag, format_args!("there is no block type `server_tool_result`")).level(Level::Error);
}

examples! {
    fails: [chat([search_tool()], [
        assistant([search_call("srvtoolu_1"), with(search_result("srvtoolu_1"), json!({ "type": "server_tool_result" }))]),
        ask(),
    ])],
    passes: [chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), ask()])],
}
