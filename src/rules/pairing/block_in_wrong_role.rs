use super::partners::rejoin;
use crate::rules::prelude::*;

rule! {
    code: "block-in-wrong-role",
    level: Error,
    summary: "A call or a result is in a message of the wrong role",
    why: "All calls, and the results of server tools, belong to the assistant. Only `tool_result` belongs to the user. \
          Frameworks that store every result as a tool message move server results by mistake.",
    help: "Send the response's content back whole as one assistant message, and client results in the user message after it.",
    sources: [HandleToolCalls, ServerTools],
    api_errors: ["blocks can only be in `assistant` messages", "blocks can only be in `user` messages"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let mut answers = conversation.answers.iter().peekable();
    for block in conversation.blocks.iter().filter(|block| block.is_call() || block.is_result()) {
        let answer = answers.next_if(|answer| answer.block.node == block.node);
        let (home, name) = if block.kind == BlockKind::ToolResult {
            (Role::User, "a user")
        } else {
            (Role::Assistant, "an assistant")
        };
        if block.role != home && matches!(block.role, Role::User | Role::Assistant) {
            let finding = report!(out, block.node, "a `{}` block belongs in {name} message", block.kind.tag());
            let due = answer.filter(|answer| answer.fit == Fit::First);
            if let Some((answer, call)) = due.and_then(|answer| Some((answer, conversation.call_of(answer)?))) {
                rejoin(finding, conversation, call, answer);
            }
        }
    }
}

examples! {
    fails: [
        chat([search_tool()], [assistant([search_call("srvtoolu_1")]), user([search_result("srvtoolu_1")])]),
        chat([client_tool()], [assistant([client_call("toolu_1"), client_result("toolu_1")]), user("Thanks.")]),
    ],
    passes: [chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), user("Thanks.")])],
}
