use crate::rules::prelude::*;

rule! {
    code: "pause-taken-as-final",
    level: Warning,
    summary: "A paused turn was taken for the final answer",
    why: "The model was still at work, so the user got a partial answer. Usual cause: the loop goes on only for `tool_use`, \
          or maps unknown stop reasons to a normal stop.",
    help: "On `pause_turn`, append the content and send it again with no user message, until another stop reason comes.",
    sources: [StopReasons, ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for replay in conversation.replays.iter().filter(|replay| replay.is_latest) {
        let Some(paused) = replay.responses.last().filter(|earlier| earlier.stop_reason == Some("pause_turn")) else {
            continue;
        };
        let Some(message) = conversation.next_message(replay.turn, Role::User) else { continue };
        // A call left open has its own error, and blocks beyond the paused ones show that the turn did go on.
        let is_whole = conversation
            .calls_in(replay.turn)
            .iter()
            .all(|call| matches!(call.state, CallState::Complete | CallState::Failed));
        if is_whole && conversation.turns[replay.turn as usize].blocks.len() <= replay.pairs.len() {
            report!(out, message.node, "a user message follows a turn that was only paused")
                .related_at(paused.place.clone(), "the pause");
        }
    }
}

examples! {
    fails: [json!([
        exchange(declaring([search_tool()]), response([search_call("srvtoolu_1"), search_result("srvtoolu_1")], "pause_turn")),
        unanswered(chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), user("And the last?")])),
    ])],
    passes: [json!([
        exchange(declaring([search_tool()]), response([search_call("srvtoolu_1"), search_result("srvtoolu_1")], "pause_turn")),
        unanswered(chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")])])),
    ])],
}
