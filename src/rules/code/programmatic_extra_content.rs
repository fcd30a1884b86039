use crate::rules::prelude::*;

rule! {
    code: "programmatic-extra-content",
    level: Error,
    summary: "Other content goes with the results for paused code",
    why: "The message that answers calls made from code may hold only `tool_result` blocks, even after them.",
    help: "Send only the results, and the rest once the code has finished.",
    sources: [Programmatic],
    api_errors: ["tool use with id * was found without a corresponding `code_execution_tool_result` block"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for turn in conversation.sent_turns().iter().filter(|turn| turn.is_due_results) {
        let Some(extra) = conversation.first_non_result(turn) else { continue };
        let mut answered = conversation.calls_answered_before(extra).unwrap_or_default().iter();
        if let Some(call) = answered.find(|call| call.from_code && !call.is_server()) {
            report!(
                out,
                extra.node,
                "this `{}` block goes with the result of `{}`, which code is waiting for",
                extra.kind.tag(),
                call.id
            )
            .related(call.block.node, "the call from code")
            .fix(Unsafe, "Move this content to the previous user turn")
            .move_content_back(conversation, extra.turn);
        }
    }
}

examples! {
    fails: [in_container(chat([code_tool(), programmatic_tool()], [
        assistant([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")]),
        user([client_result("toolu_1"), text("Be brief.")]),
    ]))],
    passes: [in_container(chat([code_tool(), programmatic_tool()], [
        assistant([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")]),
        user([client_result("toolu_1")]),
    ]))],
}
