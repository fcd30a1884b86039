use crate::rules::prelude::*;

rule! {
    code: "fallback-replay-wrong",
    level: Warning,
    summary: "A turn in which the model changed is sent back in the wrong form",
    why: "The first model's thinking and client calls are void after a `fallback` block. If thinking from both sides is \
          sent without that block between, the API refuses the turn.",
    help: "Keep the `fallback` block in place. From before it, drop thinking, client calls and unanswered server calls.",
    sources: [Fallback, Sdk],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for turn in conversation.sent_turns() {
        let blocks = conversation.blocks_in(turn);
        let Some(boundary) = blocks.iter().rposition(|block| block.kind == BlockKind::Fallback) else { continue };
        let is_void = |kind| matches!(kind, BlockKind::ToolUse | BlockKind::ConnectorText);
        if let Some(block) = blocks[..boundary].iter().find(|block| block.is_thinking() || is_void(block.kind)) {
            let finding = report!(out, block.node, "this `{}` block is from before the fallback", block.kind.tag());
            finding.related(blocks[boundary].node, "the model changed here");
            let fix = finding.fix(Unsafe, "Drop what the first model left unfinished");
            for block in blocks[..boundary].iter().filter(|block| block.is_thinking() || is_void(block.kind)) {
                let answer = conversation.call_at(block).and_then(|call| conversation.answer_to(call));
                fix.remove(block.node);
                answer.into_iter().for_each(|answer| _ = fix.keep_as_text(conversation, answer));
            }
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn sent_back(positions: &[usize]) -> serde_json::Value {
    use crate::rules::examples::*;
    let fallback =
        json!({ "type": "fallback", "from": { "model": "claude-fable-5" }, "to": { "model": "claude-opus-5" } });
    let returned = [thinking("a"), fallback, thinking("b"), text("The first ferry leaves at 07:15.")];
    let sent: Vec<_> = positions.iter().map(|&position| returned[position].clone()).collect();
    let second = request(json!({ "messages": [ask(), assistant(sent), user("And the last?")] }));
    json!([exchange(request(json!({})), response(returned, "end_turn")), unanswered(second)])
}

examples! {
    fails: [sent_back(&[0, 1, 2, 3])],
    passes: [sent_back(&[1, 2, 3])],
}
