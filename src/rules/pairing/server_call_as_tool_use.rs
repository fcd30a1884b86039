use crate::rules::prelude::*;

rule! {
    code: "server-call-as-tool-use",
    level: Error,
    summary: "A server call is sent back as a client `tool_use`",
    why: "Frameworks with one kind of tool call lose the difference. The API goes by the `srvtoolu_` id and reports a \
          missing `tool_result`, even where one follows.",
    help: "Send the block back as `server_tool_use` with its own result block, or remove both.",
    sources: [Corpus, Reports],
    api_errors: ["`tool_use` ids were found without `tool_result` blocks immediately after: srvtoolu_"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for call in conversation.calls.iter().filter(|call| call.is_disguised()) {
        report!(out, call.block.node, "`{}` is the id of a server call, but the block's type is `tool_use`", call.id)
            .about(call.id);
    }
}

examples! {
    fails: [chat([search_tool()], [
        assistant([with(search_call("srvtoolu_1"), json!({ "type": "tool_use" }))]),
        user([client_result("srvtoolu_1")]),
    ])],
    passes: [chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), user("Thanks.")])],
}
