use crate::conversation::Turn;
use crate::rules::models;
use crate::rules::prelude::*;

rule! {
    code: "prefill-unsupported",
    level: Error,
    summary: "The request ends with an assistant message that the model cannot continue",
    why: "From 4.6 on, models refuse a prefill, and older ones do not support it with thinking or a JSON format. Sending \
          back a `pause_turn` is no prefill. The usual cause is a loop that goes on after `end_turn`.",
    help: "End with a user message. To steer the format, use `output_config.format` or the prompt.",
    sources: [Errors, Thinking],
    api_errors: ["does not support assistant message prefill", "conversation must end with a user message"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some((turn, message)) = prefill(conversation).zip(conversation.messages.last()) else { return };
    let has_server_calls = conversation.blocks_in(turn).iter().any(|block| block.kind.is_server_result());
    let may_be_paused = has_server_calls && conversation.earlier.is_none();
    if let Some(finding) =
        models::require(conversation, |model| model.prefill, message.node, "a final assistant message", out)
    {
        // No source says how the API tells a paused turn from a prefill.
        if may_be_paused || message.content.is_some_and(Node::is_empty) {
            finding.level(Level::Warning);
        }
        if !may_be_paused && turn.messages.start > 0 {
            let fix = finding.fix(Unsafe, "Drop the prefill");
            conversation.messages_in(turn).iter().for_each(|message| _ = fix.remove(message.node));
        }
    } else if !may_be_paused && let Some(setting) = conversation.body.active_thinking().or(conversation.body.format()) {
        let finding = report!(out, message.node, "a prefill is not supported with thinking or a JSON format");
        finding.level(Level::Warning).related(setting, "set here");
    }
}

/// The last turn, if it is the assistant's and nothing shows that the API broke it off.
fn prefill<'c>(conversation: &'c Conversation) -> Option<&'c Turn> {
    let turn = conversation.sent_turns().last().filter(|turn| turn.role == Role::Assistant && !turn.has_holes)?;
    let blocks = conversation.blocks_in(turn);
    let is_broken_off = blocks.last().is_some_and(|last| last.is_result() || last.kind == BlockKind::Compaction)
        || conversation
            .calls_in(conversation.sent_turns().len() as u32 - 1)
            .iter()
            .any(|call| conversation.answer_to(call).is_none_or(|answer| answer.block.in_reply))
        || conversation.earlier.is_some_and(|earlier| earlier.stop_reason == Some("pause_turn"))
        || conversation.resumes_by_token()
        || conversation.lacks_resumption_token();
    let is_sampled = !conversation.envelope.counts_tokens && conversation.body.compaction.is_none();
    (conversation.is_whole_request() && is_sampled && !is_broken_off).then_some(turn)
}

examples! {
    fails: [
        request(json!({ "messages": [ask(), assistant("{")] })),
        request(json!({
            "model": "claude-haiku-4-5", "max_tokens": 4096, "thinking": { "type": "enabled", "budget_tokens": 2048 },
            "messages": [ask(), assistant("{")],
        })),
    ],
    passes: [
        request(json!({ "model": "claude-haiku-4-5", "messages": [ask(), assistant("{")] })),
        chat([search_tool()], [assistant([text("Searching."), search_call("srvtoolu_1")])]),
        chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")])]),
        request(json!({ "fallback_credit_token": "EqQBCkYI", "messages": [ask(), assistant("The first")] })),
    ],
}
