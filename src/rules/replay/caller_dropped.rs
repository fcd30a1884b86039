use crate::rules::pairing::filtering_note;
use crate::rules::prelude::*;

rule! {
    code: "caller-dropped",
    level: Warning,
    summary: "A call made from code is sent back without its `caller`",
    why: "It then reads as a direct call: the result goes to the model instead of the code that waits for it. Leaving \
          out a direct caller is harmless.",
    help: "Keep `caller` on each block that has it.",
    sources: [Programmatic],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for replay in &conversation.replays {
        let mut pairs = conversation.sent_back(replay).filter(|(returned, _)| returned.print.from_code);
        if let Some((returned, sent)) = pairs.find(|(_, sent)| {
            sent.is_call() && sent.code_caller().is_none() && !sent.node.get("caller").is_some_and(Node::is_partial)
        }) {
            let (id, note) = (returned.id.as_deref().unwrap_or_default(), filtering_note(conversation, None));
            report!(out, sent.node, "code made the call `{id}`, but it is sent back without that `caller`{note}")
                .related_at(returned.place.clone(), "as the API returned it")
                .about(id)
                .restore_turn(conversation, replay);
        }
    }
}

examples! {
    fails: [replayed(
        [code_call("srvtoolu_0"), from_code(search_call("srvtoolu_1"), "srvtoolu_0"), search_result("srvtoolu_1"), code_result("srvtoolu_0")],
        [code_call("srvtoolu_0"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), code_result("srvtoolu_0")],
    )],
    passes: [replayed([with(search_call("srvtoolu_1"), json!({ "caller": { "type": "direct" } })), search_result("srvtoolu_1")], [search_call("srvtoolu_1"), search_result("srvtoolu_1")])],
}
