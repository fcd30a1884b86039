use crate::rules::prelude::*;

rule! {
    code: "turn-paused",
    level: Info,
    summary: "The input ends with a paused turn",
    why: "`pause_turn` means that the server's tool loop reached its limit. The content so far is not the answer.",
    help: "Append the content unchanged as an assistant message and send it again, with the same tools and no user message.",
    sources: [StopReasons, ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some(reason) =
        conversation.reply.and_then(|reply| reply.stop_reason).filter(|reason| reason.is("pause_turn"))
    {
        report!(out, reason, "the turn is paused, not finished, and no later request goes on with it").provisional();
    }
}

examples! {
    fails: [response([search_call("srvtoolu_1"), search_result("srvtoolu_1")], "pause_turn")],
    passes: [json!([
        exchange(declaring([search_tool()]), response([search_call("srvtoolu_1")], "pause_turn")),
        unanswered(chat([search_tool()], [assistant([search_call("srvtoolu_1")])])),
    ])],
}
