use crate::rules::prelude::*;

rule! {
    code: "tool-result-orphaned",
    level: Error,
    summary: "A client result has no call in the message before it",
    why: "The API refuses it. Usual causes: trimming or summarising cut the history between a call and its result, \
          the assistant message was never appended, or the id was changed on one side.",
    help: "Restore the assistant message with the `tool_use`, or turn this result into plain text.",
    sources: [Reports, Corpus],
    api_errors: [
        "unexpected `tool_use_id` found in `tool_result` blocks",
        "Each `tool_result` block must have a corresponding `tool_use` block in the previous message",
    ],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for answer in conversation.answers_of(BlockKind::ToolResult).filter(|answer| answer.fit == Fit::Orphan) {
        report!(out, answer.id_node(), "no `tool_use` before this result has the id `{}`", answer.id);
    }
}

examples! {
    fails: [request(json!({ "messages": [user([client_result("toolu_1")])] }))],
    passes: [
        chat([client_tool()], [assistant([client_call("call_1")]), user([client_result("call_1")])]),
        user([client_result("toolu_1")]),
    ],
}
