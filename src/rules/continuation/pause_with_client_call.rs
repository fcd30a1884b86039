use crate::rules::prelude::*;

rule! {
    code: "pause-with-client-call",
    level: Warning,
    summary: "A response has `pause_turn` although a client call is waiting",
    why: "The API then says `tool_use`. A client that continues the pause will leave the call unanswered, and be refused.",
    help: "Have the gateway or mock that wrote this response say `tool_use`.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(reason) = conversation.reply.and_then(|reply| reply.stop_reason).filter(|reason| reason.is("pause_turn"))
    else {
        return;
    };
    if let Some(call) = conversation
        .calls
        .iter()
        .find(|call| call.block.in_reply && !call.is_server() && call.state == CallState::Pending)
    {
        report!(out, reason, "the stop reason should be `tool_use`, as the client call `{}` is waiting", call.id)
            .related(call.block.node, "the call");
    }
}

examples! {
    fails: [response([search_call("srvtoolu_1"), client_call("toolu_1")], "pause_turn")],
    passes: [response([search_call("srvtoolu_1"), client_call("toolu_1")], "tool_use")],
}
