use crate::rules::prelude::*;

rule! {
    code: "continuation-breaks-plan",
    level: Error,
    basis: Policy,
    summary: "A continuation changes the tools or drops the container, against its plan",
    why: "The plan commits to `resend_tools` and `keep_container`. The API may accept the request and lose the \
          turn's state, so turnlint's policy fails it.",
    help: "Until the turn ends, send the same `tools`, and the `container` id that the API returned.",
    sources: [ServerTools, CodeExecution],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let resumes = conversation.paused_turn().is_some() || conversation.server_calls().any(|call| call.resumes);
    let Some((earlier, body)) = conversation.earlier.filter(|_| resumes).zip(conversation.body.node) else { return };
    let commits_to = |key| policy.plan.setting(&["continuation", key]).is_some_and(Node::is_true);
    let has_other_tools = earlier.tools.zip(conversation.tools_digest()).is_some_and(|(before, now)| before != now);
    if commits_to("resend_tools") && has_other_tools {
        report!(out, conversation.body.tools.unwrap_or(body), "`tools` changes in the middle of a turn")
            .related_at(earlier.place.clone(), "the turn stopped here");
    }
    let Some((returned, place)) = &earlier.container else { return };
    let sent = conversation.body.container_id();
    // Without an id, the API refuses results for waiting code, and a thread holds its own state.
    let is_judged_elsewhere = conversation.answer_to_paused_code().is_some() || conversation.continues_thread();
    if commits_to("keep_container") && sent.map_or(!is_judged_elsewhere, |id| id.digest() != *returned) {
        report!(out, sent.unwrap_or(body), "this continuation does not send the turn's container")
            .related_at(place.clone(), "the id to send");
    }
}

examples! {
    fails: [
        held(plan([search_tool(), client_tool()], json!({})), [
            exchange(declaring([search_tool(), client_tool()]), response([search_call("srvtoolu_1")], "pause_turn")),
            chat([search_tool()], [assistant([search_call("srvtoolu_1")])]),
        ]),
    ],
    passes: [
        held(plan([search_tool(), client_tool()], json!({})), [
            exchange(declaring([search_tool(), client_tool()]), response([search_call("srvtoolu_1")], "pause_turn")),
            chat([search_tool(), client_tool()], [assistant([search_call("srvtoolu_1")])]),
        ]),
    ],
}
