use crate::rules::prelude::*;

rule! {
    code: "error-result-invalid",
    level: Error,
    summary: "A failed tool result is empty, or holds more than text",
    why: "With `is_error: true` a result must hold text, and only text. An exception with no message, or a screenshot \
          of the failure, breaks that.",
    help: "Say in text what went wrong.",
    sources: [Reports],
    api_errors: ["content cannot be empty if `is_error` is true", "must be type `text` if `is_error` is true"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let failed = conversation.calls.iter().filter(|call| call.state == CallState::Failed && !call.is_server());
    for answer in failed.filter_map(|call| conversation.answer_to(call)) {
        let result = answer.block.node;
        if !result.get("is_error").is_some_and(Node::is_true) {
            continue;
        }
        let is_media = |block: &Node| matches!(block.tag(), Some("image" | "document" | "browser_state"));
        if answer.content().is_none_or(Node::is_empty) {
            report!(out, result, "the result of `{}` is an error with no content", answer.id)
                .fix(Unsafe, "Say that the tool failed")
                .set(result, "content", r#""The tool failed and gave no details.""#);
        } else if let Some(block) = result.list("content").find(is_media) {
            report!(out, block, "the result of `{}` is an error, so it can hold only text", answer.id);
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn failing_with(content: serde_json::Value) -> serde_json::Value {
    use crate::rules::examples::*;
    let result = with(client_result("toolu_1"), json!({ "is_error": true, "content": content }));
    chat([client_tool()], [assistant([client_call("toolu_1")]), user([result])])
}

examples! {
    fails: [failing_with(json!("")), failing_with(json!([{ "type": "image", "source": { "type": "url", "url": PAGE } }]))],
    passes: [
        failing_with(json!([text("No such route.")])),
        chat([client_tool()], [assistant([client_call("toolu_1")]), user([with(client_result("toolu_1"), json!({ "content": null }))])]),
    ],
}
