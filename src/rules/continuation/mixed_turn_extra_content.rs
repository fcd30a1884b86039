use crate::rules::pairing::filtering_note;
use crate::rules::prelude::*;

rule! {
    code: "mixed-turn-extra-content",
    level: Error,
    summary: "Other content goes with the client results while a server call waits",
    why: "A server call made beside a client call runs only once the results arrive. Anything else in that user turn \
          ends the assistant's turn first, and the API refuses the call as unanswered. Usual cause: a reminder or a \
          queued user message was appended.",
    help: "Send only the `tool_result` blocks, and the rest after the next response.",
    sources: [ServerTools, Troubleshooting],
    api_errors: ["tool use with id * was found without a corresponding * block"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let mut judged = None;
    for call in conversation.server_calls().filter(|call| call.state == CallState::Abandoned) {
        let Some(extra) = conversation.what_ended(call).filter(|extra| judged != Some(extra.turn)) else { continue };
        judged = Some(extra.turn);
        let answered = conversation.calls_answered_before(extra);
        if answered.is_some_and(|calls| calls.iter().all(|call| call.is_server() || !call.from_code)) {
            let (kind, name, id, note) =
                (extra.kind.tag(), call.name(), call.id, filtering_note(conversation, Some(call)));
            let finding = report!(
                out,
                extra.node,
                "this `{kind}` block ends the turn while the `{name}` call `{id}` still waits to run{note}"
            )
            .related(call.block.node, "the waiting call");
            let is_last = extra.turn as usize + 1 == conversation.sent_turns().len();
            if is_last || conversation.answer_to(call).is_some() {
                finding
                    .fix(Unsafe, "Move this content to the previous user turn")
                    .move_content_back(conversation, extra.turn);
            } else {
                finding.fix(Unsafe, "Remove the abandoned call").remove(call.block.node);
            }
        }
    }
}

examples! {
    fails: [chat([search_tool(), client_tool()], [
        assistant([search_call("srvtoolu_1"), client_call("toolu_1")]),
        user([client_result("toolu_1"), text("Be brief.")]),
    ])],
    passes: [chat([search_tool(), client_tool()], [
        assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1"), client_call("toolu_1")]),
        user([client_result("toolu_1"), text("Be brief.")]),
    ])],
}
