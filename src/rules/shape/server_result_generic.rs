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

/// How far back a call is looked for, which keeps the search from being quadratic.
const SEARCHED: usize = 1024;

pub(super) fn report(walk: &mut Walk, tag: Node) {
    let conversation = walk.conversation;
    let finding =
        walk.report(&RULE, tag, format_args!("there is no block type `server_tool_result`")).level(Level::Error);
    let id = tag.parent().and_then(|block| block.str("tool_use_id"));
    let turn = conversation.block_holding(tag).map_or(0, |block| block.turn);
    let calls = &conversation.calls[..conversation.calls.partition_point(|call| call.block.turn <= turn)];
    if let Some(kind) = calls.iter().rev().take(SEARCHED).find(|call| Some(call.id) == id).and_then(Call::result_kind) {
        finding.fix(Unsafe, "Use the result type of its call").replace_text(tag, kind.tag());
    }
}

examples! {
    fails: [chat([search_tool()], [
        assistant([search_call("srvtoolu_1"), with(search_result("srvtoolu_1"), json!({ "type": "server_tool_result" }))]),
        ask(),
    ])],
    passes: [chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), ask()])],
}
