use crate::rules::prelude::*;

rule! {
    code: "container-missing",
    level: Error,
    summary: "Results for paused code are sent without the container's id",
    why: "The code waits in its container, and the API refuses the results without its id. Usual cause: a stream reader \
          ignores `container` in `message_delta`, or the loop keeps only `content`.",
    help: "Set `container` to the `container.id` of the response that made the calls.",
    sources: [Programmatic, Reports],
    api_errors: ["container_id is required when there are pending tool uses"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let body = &conversation.body;
    if !conversation.is_whole_request()
        || body.is_partial()
        || body.container_id().is_some()
        || body.container.is_some_and(Node::is_partial)
    {
        return;
    }
    let Some(answer) = conversation.answer_to_paused_code() else { return };
    let place = conversation.call_of(answer).map_or(answer.block.node, |call| call.block.node);
    let finding = report!(
        out,
        place,
        "code made the call `{}` and waits for its result, but the request has no `container` id",
        answer.id
    );
    if let Some((earlier, (_, returned))) = conversation.earlier.and_then(|it| Some((it, it.container.as_ref()?))) {
        finding.related_at(returned.clone(), "the id to send").restore_container(conversation, earlier);
    } else if let Some(run) = conversation.call_of(answer).and_then(|call| conversation.parent_of(call)) {
        finding
            .fix(Unsafe, "Remove the code run, which cannot resume, and keep its calls as direct ones")
            .remove(run.block.node);
    }
}

examples! {
    fails: [chat([code_tool(), programmatic_tool()], [
        assistant([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")]),
        user([client_result("toolu_1")]),
    ])],
    passes: [in_container(chat([code_tool(), programmatic_tool()], [
        assistant([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")]),
        user([client_result("toolu_1")]),
    ]))],
}
