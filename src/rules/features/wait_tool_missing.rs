#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::models;
use crate::rules::prelude::*;

rule! {
    code: "wait-tool-missing",
    level: Error,
    summary: "History has a running result, but the wait tool is not declared",
    why: "The model needs it to wait for the final result. It stays required for as long as history holds that result.",
    help: "Declare `{type: \"wait_20261101\", name: \"wait\"}` from the first request on.",
    sources: [Sdk, AsyncTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some(feature) = conversation.async_feature() {
        models::require_async_tools(conversation, feature, out);
    }
    if let Some((_, status)) = conversation.running_results().next()
        && conversation.tools.are_known
        && conversation.tools.of(ToolFamily::Wait).next().is_none()
    {
        report!(out, status, "this result is `running`, but the request does not declare the wait tool");
    }
}

examples! {
    fails: [newer(chat([client_tool()], [assistant([client_call("toolu_1")]), user([running("toolu_1")])]))],
    passes: [newer(chat([client_tool(), tool("wait_20261101")], [
        assistant([client_call("toolu_1")]),
        user([running("toolu_1")]),
        assistant([with(client_call("toolu_2"), json!({ "name": "wait" }))]),
        user([client_result("toolu_2"), running("toolu_1")]),
        assistant("Still looking."),
        user([client_result("toolu_1")]),
    ]))],
}
