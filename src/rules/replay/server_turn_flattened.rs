use crate::rules::prelude::*;

rule! {
    code: "server-turn-flattened",
    level: Warning,
    summary: "Server calls are sent back as plain text, or as client calls",
    why: "The API accepts it, but the model loses what it had read, cannot cite it, and tends to search again. Usual \
          cause: a message type that holds only text and client calls.",
    help: "Keep the response's content blocks, and send those back.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for replay in &conversation.replays {
        let as_client = conversation
            .sent_back(replay)
            .find(|(returned, sent)| returned.kind != sent.kind && sent.kind == BlockKind::ToolUse);
        if let Some((returned, sent)) = as_client {
            if !super::attach_to_known_fault(out, returned, Some(sent), &|fault| {
                fault.restore_turn(conversation, replay)
            }) {
                report!(out, sent.node, "a server call is sent back as this client `tool_use`")
                    .related_at(returned.place.clone(), "the server call")
                    .restore_turn(conversation, replay);
            }
        } else if replay.is_latest
            && conversation.is_flattened(replay)
            && let Some(lost) = replay.lost().find(|block| block.kind != BlockKind::ToolUse)
        {
            report!(
                out,
                conversation.start_of(replay),
                "this turn is sent back as text, without its server calls and results"
            )
            .related_at(lost.place.clone(), "the first block that was lost")
            .restore_turn(conversation, replay);
        }
    }
}

examples! {
    fails: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()], [text("I searched. The first ferry leaves at 07:15.")])],
    passes: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()], [search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()])],
}
