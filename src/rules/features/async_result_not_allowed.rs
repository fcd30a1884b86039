#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::prelude::*;

rule! {
    code: "async-result-not-allowed",
    level: Error,
    summary: "A `running` result answers a call that cannot run on",
    why: "Only a custom tool that the request declares, and that the model called directly, can be async.",
    help: "Wait for the tool and send its final result, or keep the tool declared.",
    sources: [AsyncTools, Sdk],
    api_errors: ["only when the call's tool is a custom tool that the request defines"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (answer, status) in conversation.running_results() {
        let Some(call) = conversation.call_of(answer).filter(|call| !call.is_server()) else { continue };
        let reason = match conversation.tools.named(call.name()) {
            _ if call.from_code => "code made the call",
            Some(tool) if tool.family().is_some_and(|family| family != ToolFamily::Custom) => "it is no custom tool",
            None if conversation.tools.are_known && call.block.node.str("name").is_some() => {
                "it is not declared as a custom tool"
            }
            _ => continue,
        };
        report!(out, status, "the call to `{}` cannot be `running`: {reason}", call.name()).about(call.id);
    }
}

examples! {
    fails: [
        newer(chat([tool("bash_20250124"), tool("wait_20261101")], [
            assistant([with(client_call("toolu_1"), json!({ "name": "bash" }))]),
            user([running("toolu_1")]),
        ])),
        newer(with(
            chat([code_tool(), programmatic_tool(), tool("wait_20261101")], [
                assistant([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")]),
                user([running("toolu_1")]),
            ]),
            json!({ "container": "container_01" }),
        )),
    ],
    passes: [newer(chat([client_tool(), tool("wait_20261101")], [assistant([client_call("toolu_1")]), user([running("toolu_1")])]))],
}
