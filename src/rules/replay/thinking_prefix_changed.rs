use crate::catalog::PrefixCheck;
use crate::conversation::Earlier;
use crate::rules::prelude::*;

rule! {
    code: "thinking-prefix-changed",
    level: Error,
    summary: "Thinking is sent back after the conversation before it changed",
    why: "Newer models bind a thinking block to `system`, `tools` and the messages before it. Some always refuse a \
          mismatch, and on others it is a warning because they only may. Usual causes: a date in the system prompt, a \
          tool list in changing order, or old results that were trimmed.",
    help: "Only append to a conversation. After any other change, drop the thinking blocks that follow it.",
    sources: [PrefixChecks, Errors],
    api_errors: ["The block is bound to a different conversation"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let level = match conversation.envelope.model.map(|model| model.prefix_check) {
        Some(PrefixCheck::Refuses) => Level::Error,
        Some(PrefixCheck::MayRefuse) => Level::Warning,
        _ => return,
    };
    let behavior =
        conversation.body.thinking.and_then(|thinking| thinking.at(&["block_binding", "prefix_mismatch_behavior"]));
    let is_tolerated = behavior.map_or(conversation.envelope.in_batch, |behavior| behavior.is("drop_block"));
    if is_tolerated
        || conversation.has_holes()
        || conversation.body.is_partial()
        || conversation.has(BlockKind::Compaction)
    {
        return;
    }
    let turns: Vec<_> = conversation.sent_turns().iter().map(|turn| conversation.turn_digest(turn)).collect();
    for replay in &conversation.replays {
        let mut kept =
            replay.pairs.iter().filter_map(|&(returned, sent)| Some((returned, &conversation.blocks[sent?])));
        let Some((returned, thinking)) = kept.find(|(_, block)| block.is_thinking()) else { continue };
        let mut changes = replay
            .responses
            .iter()
            .filter_map(|earlier| change_since(conversation, earlier, &turns[..replay.turn as usize]));
        if let Some((changed, what)) = changes.next() {
            let finding = report!(out, thinking.node, "{what} changed after this thinking block was written");
            finding.related_at(returned.place.clone(), "as the API returned it").level(if behavior.is_some() {
                Level::Error
            } else {
                level
            });
            let from_here = &conversation.sent_turns()[replay.turn as usize..];
            finding
                .fix(Unsafe, "Drop the thinking from this turn on")
                .remove_blocks(conversation, from_here, &|it| it.is_thinking());
            if let Some(changed) = changed {
                finding.related(changed, "this is not as it was then");
            }
            return;
        }
    }
}

fn change_since<'a>(
    conversation: &Conversation<'a>,
    earlier: &Earlier,
    turns: &[u64],
) -> Option<(Option<Node<'a>>, &'static str)> {
    let before = earlier.turns_before.as_deref()?;
    if earlier.system != conversation.system_digest() {
        return Some((conversation.body.system, "`system`"));
    }
    if earlier.tools.zip(conversation.tools_digest()).is_some_and(|(then, now)| then != now) {
        return Some((conversation.body.tools, "`tools`"));
    }
    let first = before.iter().zip(turns).position(|(then, now)| then != now);
    let message = first.and_then(|turn| conversation.messages_in(&conversation.turns[turn]).first());
    (before != turns).then(|| (message.map(|message| message.node), "an earlier message"))
}

#[cfg(not(target_arch = "wasm32"))]
fn second_request_with(fields: serde_json::Value) -> serde_json::Value {
    use crate::rules::examples::*;
    let first = request(json!({ "model": "claude-opus-5-6", "system": "It is Monday." }));
    let content = [thinking("a"), text("At 07:15.")];
    let second = with(first.clone(), json!({ "messages": [ask(), assistant(content.clone()), user("And the last?")] }));
    json!([exchange(first, response(content, "end_turn")), unanswered(with(second, fields))])
}

examples! {
    fails: [second_request_with(json!({ "system": "It is Tuesday." })), second_request_with(json!({ "tools": [client_tool()] }))],
    passes: [
        second_request_with(json!({ "system": [with(text("It is Monday."), json!({ "cache_control": { "type": "ephemeral" } }))] })),
        second_request_with(json!({ "system": "It is Tuesday.", "model": "claude-opus-5" })),
    ],
}
