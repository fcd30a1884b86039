use super::partners::{Partners, rejoin};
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
    let partners = Partners::new(conversation);
    for (position, answer) in conversation.answers.iter().enumerate() {
        if answer.fit != Fit::Orphan || answer.is_server() {
            continue;
        }
        let finding = report!(out, answer.id_node(), "no `tool_use` before this result has the id `{}`", answer.id);
        match partners.call(position) {
            Some(call) => rejoin(finding, conversation, call, answer),
            None => _ = finding.fix(Unsafe, "Keep the result as labelled text").keep_as_text(conversation, answer),
        }
    }
}

examples! {
    fails: [request(json!({ "messages": [user([client_result("toolu_1")])] }))],
    passes: [
        chat([client_tool()], [assistant([client_call("call_1")]), user([client_result("call_1")])]),
        user([client_result("toolu_1")]),
    ],
}
