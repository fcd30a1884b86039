use crate::rules::prelude::*;

rule! {
    code: "error-result-empty",
    level: Error,
    summary: "A failed tool result has no content",
    why: "A result may be empty, but not with `is_error: true`. It happens when an exception has no message.",
    help: "Say in `content` what went wrong.",
    sources: [Reports],
    api_errors: ["content cannot be empty if `is_error` is true"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let failed = conversation.calls.iter().filter(|call| call.state == CallState::Failed && !call.is_server());
    for answer in failed.filter_map(|call| conversation.answer_to(call)) {
        if answer.block.node.get("is_error").is_some_and(Node::is_true) && answer.content().is_none_or(Node::is_empty) {
            report!(out, answer.block.node, "the result of `{}` is an error with no content", answer.id);
        }
    }
}

examples! {
    fails: [chat([client_tool()], [
        assistant([client_call("toolu_1")]),
        user([with(client_result("toolu_1"), json!({ "is_error": true, "content": "" }))]),
    ])],
    passes: [chat([client_tool()], [
        assistant([client_call("toolu_1"), client_call("toolu_2")]),
        user([with(client_result("toolu_1"), json!({ "is_error": true })), with(client_result("toolu_2"), json!({ "content": null }))]),
    ])],
}
