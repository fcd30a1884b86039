use crate::rules::prelude::*;

rule! {
    code: "citations-dropped",
    level: Warning,
    summary: "Text is sent back without its citations",
    why: "The API accepts it, but the model no longer sees which source backed which claim.",
    help: "Keep `citations` on text blocks; in a stream they come as `citations_delta`.",
    sources: [WebSearch, Corpus],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for replay in conversation.replays.iter().filter(|replay| replay.is_latest) {
        let blocks = conversation.blocks_in(&conversation.turns[replay.turn as usize]);
        let keeps_any = blocks.iter().any(|block| {
            block.kind == BlockKind::Text && block.node.get("citations").is_some_and(|list| !list.is_empty())
        });
        let bare = |sent: &Option<usize>| match sent {
            Some(position) => Some(&conversation.blocks[*position])
                .filter(|block| block.node.get("citations").is_none_or(Node::is_empty)),
            // The text blocks were joined into one.
            None => blocks.iter().find(|block| block.kind == BlockKind::Text && !keeps_any),
        };
        let mut cited = replay.pairs.iter().filter(|(returned, _)| returned.print.has_citations);
        if let Some((returned, sent)) = cited.find_map(|(returned, sent)| Some((returned, bare(sent)?)))
            && !(conversation.is_flattened(replay) && replay.lost().next().is_some())
        {
            report!(out, sent.node, "this text is sent back without its citations")
                .related_at(returned.place.clone(), "as the API returned it")
                .restore_turn(conversation, replay);
        }
    }
}

examples! {
    fails: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()], [search_call("srvtoolu_1"), search_result("srvtoolu_1"), with(cited_text(), json!({ "citations": null }))])],
    passes: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()], [search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()])],
}
