use crate::rules::prelude::*;

rule! {
    code: "replay-blocks-reordered",
    level: Warning,
    summary: "The blocks of a server turn are sent back in another order",
    why: "The model then seems to have answered before it looked anything up, and the prompt cache misses. Usual cause: \
          text, calls and results are stored in separate lists.",
    help: "Keep a response's blocks in one list, in the order that they came.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for replay in conversation.replays.iter().filter(|replay| replay.is_latest) {
        let positions = || {
            replay
                .pairs
                .iter()
                .filter(|(returned, _)| !returned.print.is_blank)
                .filter_map(|&(returned, sent)| Some((returned, sent?)))
        };
        let moved = positions().zip(positions().skip(1)).find(|((_, before), (_, after))| after < before);
        if let Some((_, (returned, position))) = moved
            && conversation.sent_back(replay).any(|(_, sent)| sent.is_servers())
            && !super::has_fault_in(out, conversation, replay)
        {
            let sent = &conversation.blocks[position];
            report!(out, sent.node, "this `{}` block was moved ahead of blocks that it followed", sent.kind.tag())
                .related_at(returned.place.clone(), "where the API put it")
                .restore_turn(conversation, replay);
        }
    }
}

examples! {
    fails: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), text("At 07:15.")], [text("At 07:15."), search_call("srvtoolu_1"), search_result("srvtoolu_1")])],
    passes: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), text("At 07:15.")], [search_call("srvtoolu_1"), search_result("srvtoolu_1"), text("At 07:15.")])],
}
