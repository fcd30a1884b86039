use crate::conversation::Reply;
use crate::rules::prelude::*;

rule! {
    code: "container-not-returned",
    level: Warning,
    summary: "A response has calls from code but no container",
    why: "The API always names the container in which code is paused, and the results cannot be sent without it. So a \
          gateway or a stream reader dropped it.",
    help: "Keep `container`; in a stream it comes in `message_delta`.",
    sources: [Programmatic],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let is_lost = |reply: &Reply| {
        reply.stopped_for("tool_use") && reply.node.get("container").is_none() && !reply.node.is_partial()
    };
    // A client that already sends the id has no need of it again.
    if conversation.reply.as_ref().is_some_and(is_lost)
        && conversation.subject.is_some()
        && conversation.body.container_id().is_none()
        && let Some(call) =
            conversation.calls.iter().find(|call| call.block.in_reply && call.from_code && !call.is_server())
    {
        report!(out, call.block.node, "code made the call `{}`, but the response has no `container`", call.id);
    }
}

examples! {
    fails: [exchange(
        declaring([code_tool(), programmatic_tool()]),
        response([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")], "tool_use"),
    )],
    passes: [exchange(
        declaring([code_tool(), programmatic_tool()]),
        with_container(response([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")], "tool_use")),
    )],
}
