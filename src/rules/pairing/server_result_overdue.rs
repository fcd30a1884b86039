use super::filtering_note;
use crate::rules::prelude::*;

rule! {
    code: "server-result-overdue",
    level: Warning,
    summary: "A response lacks the result of a server call that had to run in it",
    why: "A call that waited for client results, or that was paused, is answered at the start of the next response, and \
          a finished turn leaves no call open. If the block is missing, a gateway or the client dropped it, and the next \
          user message will be refused.",
    help: "Keep every block of each response, including a result whose call is in an earlier message.",
    sources: [ServerTools],
    api_errors: ["tool use with id * was found without a corresponding * block"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for call in conversation.server_calls().filter(|call| call.state == CallState::Abandoned) {
        if conversation.what_ended(call).is_none() && conversation.answer_to(call).is_none() {
            let (name, id, note) = (call.name(), call.id, filtering_note(conversation, Some(call)));
            report!(out, call.block.node, "the assistant went on without the result of the `{name}` call `{id}`{note}")
                .about(id)
                .fix(Unsafe, "Remove the abandoned call")
                .remove(call.block.node);
        }
    }
}

examples! {
    fails: [
        response([search_call("srvtoolu_1"), text("At 07:15.")], "end_turn"),
        chat([search_tool(), client_tool()], [
            assistant([search_call("srvtoolu_1"), client_call("toolu_1")]), user([client_result("toolu_1")]),
            assistant([client_call("toolu_2")]), user([client_result("toolu_2")]),
        ]),
    ],
    passes: [
        response([search_call("srvtoolu_1")], "pause_turn"),
        exchange(
            chat([search_tool(), client_tool()], [
                assistant([search_call("srvtoolu_1"), client_call("toolu_1")]), user([client_result("toolu_1")]),
            ]),
            response([search_result("srvtoolu_1"), text("At 07:15.")], "end_turn"),
        ),
    ],
}
