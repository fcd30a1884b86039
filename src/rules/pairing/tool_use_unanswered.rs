use super::partners::{Partners, rejoin};
use crate::rules::prelude::*;

rule! {
    code: "tool-use-unanswered",
    level: Error,
    summary: "A client call has no result in the next user message",
    why: "The API refuses this request and every later one with the same history. Usual causes: the tool crashed or \
          the user interrupted it, one of several parallel results was lost, or trimming split the pair.",
    help: "Put a `tool_result` with this id first in the next user message; set `is_error: true` if the tool did not run.",
    sources: [HandleToolCalls],
    api_errors: ["`tool_use` ids were found without `tool_result` blocks immediately after"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let partners = Partners::new(conversation);
    for (position, call) in conversation.calls.iter().enumerate() {
        if call.state != CallState::Abandoned || call.is_server() || call.is_disguised() {
            continue;
        }
        let finding = report!(
            out,
            call.block.node,
            "the `{}` call `{}` has no `tool_result` right after it",
            call.name(),
            call.id
        );
        if let Some(late) = conversation.answer_to(call) {
            finding.related(late.block.node, "its result comes too late, here");
            finding.help("Move the result to the start of the user message that follows the call.");
        } else if let Some(next) = conversation.next_message(call.block.turn, Role::User) {
            finding.related(next.node, "the result belongs in this message");
        }
        if let Some(answer) = conversation.answer_to(call).or_else(|| partners.answer(position)) {
            rejoin(finding, conversation, call, answer);
        } else {
            let fix = finding.fix(Unsafe, "Answer the call with an error that says its result is missing");
            fix.rely_on(call.id_node()).answer_with_error(conversation, call, call.id);
        }
    }
}

examples! {
    fails: [
        chat([client_tool()], [assistant([client_call("toolu_1")]), user("Never mind.")]),
        chat([client_tool()], [assistant([client_call("toolu_1"), client_call("toolu_2")]), user([client_result("toolu_1")])]),
        chat([client_tool()], [assistant([client_call("toolu_1")]), user("Well?"), assistant("Wait."), user([client_result("toolu_1")])]),
    ],
    passes: [
        chat([client_tool()], [assistant([client_call("toolu_1")]), user([client_result("toolu_1"), text("Thanks.")])]),
        chat([client_tool()], [
            assistant([client_call("toolu_1")]),
            assistant([client_call("toolu_2")]),
            user([client_result("toolu_2"), client_result("toolu_1")]),
        ]),
        assistant([client_call("toolu_1")]),
    ],
}
