use super::filtering_note;
use crate::rules::prelude::*;

rule! {
    code: "call-pending",
    level: Info,
    summary: "The input ends with a server call still to be run",
    why: "The turn paused, the call waits for client results, or the response was cut short. An id without a result is \
          the only sign of it.",
    help: "Keep the call and its tool. Send only the results of client calls, if any; other user content ends the turn.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for call in conversation.server_calls().filter(|call| call.state == CallState::Pending) {
        let (name, id, note) = (call.name(), call.id, filtering_note(conversation, Some(call)));
        report!(out, call.block.node, "the `{name}` call `{id}` has no result yet{note}").about(id).provisional();
    }
}

examples! {
    fails: [response([search_call("srvtoolu_1"), client_call("toolu_1")], "tool_use")],
    passes: [json!([
        exchange(declaring([search_tool()]), response([search_call("srvtoolu_1")], "pause_turn")),
        exchange(
            chat([search_tool()], [assistant([search_call("srvtoolu_1")])]),
            response([search_result("srvtoolu_1"), text("At 07:15.")], "end_turn"),
        ),
    ])],
}
