#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::conversation::Turn;
use crate::rules::Finding;
use crate::rules::prelude::*;

rule! {
    code: "system-message-misplaced",
    level: Error,
    summary: "A system message stands where the API does not take one",
    why: "It must follow a user turn or a paused server turn, and be last or be followed by the assistant. The system \
          prompt is no message: it goes in the request's `system`.",
    help: "Move it to just after a user message.",
    sources: [SystemMessages],
    api_errors: ["top-level `system` parameter", "role 'system' must"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let turns = conversation.sent_turns();
    for (position, turn) in turns.iter().enumerate().filter(|(_, turn)| turn.role == Role::System) {
        // One that only sets the effort may stand anywhere.
        let has_content = |content: Option<Node>| content.is_some_and(|content| !content.is_empty());
        let Some(message) = conversation.messages_in(turn).iter().find(|it| has_content(it.content)) else { continue };
        match (position.checked_sub(1).map(|before| &turns[before]), turns.get(position + 1)) {
            (None, _) if !conversation.starts_midway() => {
                let finding = report!(out, message.node, "a system message cannot come first");
                offer_as_prompt(finding.help("Put this text in the request's `system`."), conversation, turn);
            }
            (Some(before), _) if before.role == Role::Assistant && !may_be_paused(conversation, before) => {
                let finding = report!(out, message.node, "a system message cannot follow this assistant turn");
                offer_to_move(finding, conversation, position);
            }
            (_, Some(after)) if after.role == Role::User => {
                let finding = report!(out, message.node, "a system message cannot stand before a user message");
                offer_to_move(finding, conversation, position);
            }
            _ => {}
        }
    }
}

/// Only where the request has no system prompt yet, and the turn is one message of text.
fn offer_as_prompt(finding: &mut Finding, conversation: &Conversation, turn: &Turn) {
    let is_text = conversation.blocks_in(turn).iter().all(|block| block.kind == BlockKind::Text);
    if let ([message], Some(body)) = (conversation.messages_in(turn), conversation.body.node)
        && let Some(content) = message.content.filter(|_| is_text && message.node.members().count() == 2)
        && conversation.body.system.is_none()
        && conversation.messages.len() > 1
    {
        finding.fix(Safe, "Make it the system prompt").set(body, "system", content.raw()).remove(message.node);
    }
}

fn offer_to_move(finding: &mut Finding, conversation: &Conversation, position: usize) {
    let turns = conversation.sent_turns();
    let next = turns[position..].iter().take(3).find(|turn| turn.role == Role::User);
    let Some(last) = next.and_then(|turn| conversation.messages_in(turn).last()) else { return };
    let fix = finding.fix(Unsafe, "Move it to after the next user turn");
    for message in conversation.messages_in(&turns[position]) {
        let json = fix.lift(message.node);
        fix.insert_after(last.node, &json);
    }
}

fn may_be_paused(conversation: &Conversation, turn: &Turn) -> bool {
    turn.has_holes || conversation.ends_in_server_block(turn)
}

examples! {
    fails: [
        newer(request(json!({ "messages": [system("Be brief."), ask()] }))),
        newer(request(json!({ "messages": [ask(), assistant("At 07:15."), system("Be brief."), ask()] }))),
        newer(chat([client_tool()], [assistant([client_call("toolu_1")]), system("Be brief."), user([client_result("toolu_1")])])),
    ],
    passes: [
        newer(request(json!({ "messages": [ask(), system("Be brief."), system("Use 24-hour times."), assistant("At 07:15."), ask()] }))),
        newer(chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), system("Be brief.")])),
        newer(request(json!({ "messages": [{ "role": "system", "output_config": { "effort": "low" } }, ask()] }))),
    ],
}
