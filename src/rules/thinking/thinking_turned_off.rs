use crate::conversation::Turn;
use crate::rules::prelude::*;

rule! {
    code: "thinking-turned-off",
    level: Info,
    summary: "A tool loop goes on with `enabled` thinking, but did not start with a thinking block",
    why: "The API then turns thinking off for the request without saying so. The block was dropped from history, or \
          thinking was switched on in mid-turn.",
    help: "Send thinking blocks back with the calls that they led to.",
    sources: [Thinking],
    api_errors: ["Expected `thinking` or `redacted_thinking`, but found"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if conversation.body.thinking.and_then(Node::tag) != Some("enabled") || conversation.starts_midway() {
        return;
    }
    let first_block = |turn: &Turn| conversation.blocks_in(turn).first();
    let is_of_loop = |turn: &&Turn| turn.role != Role::User || first_block(turn).is_some_and(|block| block.is_result());
    let turns = conversation.sent_turns();
    let opening = turns.iter().rev().take_while(is_of_loop).filter(|turn| turn.role == Role::Assistant).last();
    if turns.last().is_some_and(|turn| turn.role == Role::User)
        && let Some(block) = opening.filter(|turn| !turn.has_holes).and_then(first_block)
        && !block.is_thinking()
        && block.kind != BlockKind::Compaction
    {
        report!(out, block.node, "this turn does not start with thinking, so thinking is off until it ends");
    }
}

examples! {
    fails: [with(
        chat([client_tool()], [assistant([client_call("toolu_1")]), user([client_result("toolu_1")])]),
        json!({ "max_tokens": 4096, "thinking": { "type": "enabled", "budget_tokens": 2048 } }),
    )],
    passes: [with(
        chat([client_tool()], [
            assistant([thinking("a"), client_call("toolu_1")]), user([client_result("toolu_1")]),
            assistant([client_call("toolu_2")]), user([client_result("toolu_2")]),
        ]),
        json!({ "max_tokens": 4096, "thinking": { "type": "enabled", "budget_tokens": 2048 } }),
    )],
}
