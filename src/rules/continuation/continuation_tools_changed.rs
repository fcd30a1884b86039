use crate::rules::prelude::*;

rule! {
    code: "continuation-tools-changed",
    level: Warning,
    summary: "The tools change in the middle of a server turn",
    why: "The docs ask for the same `tools` while a turn is paused or a server call waits. Only dropping the waiting tool \
          is a stated refusal, but any change loses the prompt cache and can invalidate thinking.",
    help: "Send the same `tools` until the turn ends.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(earlier) = conversation.earlier else { return };
    let ends_with_assistant = conversation.sent_turns().last().is_some_and(|turn| turn.role == Role::Assistant);
    let is_midway = earlier.stop_reason == Some("pause_turn") && ends_with_assistant
        || conversation.server_calls().any(|call| call.resumes);
    let is_explained = out.found().iter().any(|finding| finding.rule.code == super::waiting_tool_undeclared::RULE.code);
    if is_midway
        && !is_explained
        && earlier.tools.zip(conversation.tools_digest()).is_some_and(|(before, now)| before != now)
    {
        let Some(node) = conversation.body.tools.or(conversation.body.node) else { return };
        report!(out, node, "`tools` differs from that of the request whose turn this one continues")
            .related_at(earlier.place.clone(), "the turn stopped here");
    }
}

examples! {
    fails: [json!([
        exchange(declaring([search_tool(), client_tool()]), response([search_call("srvtoolu_1")], "pause_turn")),
        unanswered(chat([search_tool()], [assistant([search_call("srvtoolu_1")])])),
    ])],
    passes: [json!([
        exchange(declaring([search_tool(), client_tool()]), response([text("At 07:15.")], "end_turn")),
        unanswered(chat([search_tool()], [assistant("At 07:15."), user("And the last?")])),
    ])],
}
