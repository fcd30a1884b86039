use crate::rules::prelude::*;

rule! {
    code: "thinking-block-misplaced",
    level: Error,
    summary: "A thinking block ends an assistant turn, or is in a user message",
    why: "Thinking must lead to text or a call. A response that was interrupted or reached `max_tokens` can end in it, \
          and once that is stored every later request fails.",
    help: "Drop the block, and the message if nothing is left.",
    sources: [Reports],
    api_errors: ["The final block in an assistant message cannot be `thinking`", "`thinking` blocks can only be in"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for block in conversation.blocks.iter().filter(|block| block.is_thinking() && block.role == Role::User) {
        report!(out, block.node, "a `{}` block belongs in an assistant message", block.kind.tag())
            .fix(Unsafe, "Remove the thinking block")
            .remove(block.node);
    }
    // A last turn is a prefill or a continuation, which have rules of their own.
    let Some((_, finished)) = conversation.sent_turns().split_last() else { return };
    for turn in finished.iter().filter(|turn| turn.role == Role::Assistant && !turn.has_holes) {
        if let Some(last) = conversation.blocks_in(turn).last().filter(|last| last.kind == BlockKind::Thinking) {
            report!(out, last.node, "this assistant turn ends in a `thinking` block")
                .fix(Unsafe, "Remove the thinking block")
                .remove(last.node);
        }
    }
}

examples! {
    fails: [
        request(json!({ "messages": [ask(), assistant([thinking("a")]), user("Hello?")] })),
        request(json!({ "messages": [user([thinking("a"), text("Hello")])] })),
    ],
    passes: [request(json!({ "messages": [ask(), assistant([thinking("a")]), assistant("At 07:15."), ask()] }))],
}
