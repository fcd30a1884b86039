use crate::rules::prelude::*;

rule! {
    code: "message-empty",
    level: Error,
    summary: "A message has no content, or a request has no messages",
    why: "Only a final assistant message may be empty. The API can return empty `content` itself, and sending that back \
          fails every later request.",
    help: "Leave the message out; neighbouring messages of one role are merged.",
    sources: [Reports, StopReasons],
    api_errors: ["messages must have non-empty content", "at least one message is required"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some(messages) = conversation.body.messages.filter(|messages| messages.is_array() && messages.is_empty())
        && conversation.is_whole_request()
        && !conversation.is_plan()
        && !conversation.starts_midway()
    {
        report!(out, messages, "the request has no messages").help("Send at least one.");
    }
    for (position, message) in conversation.messages.iter().enumerate() {
        let Some(content) = message.content.filter(|content| content.is_empty() && !content.is_object()) else {
            continue;
        };
        let is_final = position + 1 == conversation.messages.len();
        if message.role == Role::User || message.role == Role::Assistant && !is_final {
            let finding = report!(out, content, "this message has no content");
            if content.is_string() {
                finding.fix(Safe, "Remove the message").remove(content);
            } else if message.role == Role::User && conversation.turns[message.turn as usize].blocks.is_empty() {
                finding.fix(Unsafe, "Put a placeholder in the message").append(content, crate::fix::PLACEHOLDER);
            } else {
                finding.fix(Safe, "Remove the message").remove(message.node);
            }
            // No source says whether the API looks before or after it merges messages.
            if conversation.turns[message.turn as usize].messages.len() > 1 {
                finding.level(Level::Warning);
            }
        }
    }
}

examples! {
    fails: [
        request(json!({ "messages": [ask(), assistant(json!([])), user("Hello?")] })),
        request(json!({ "messages": [user("")] })),
        request(json!({ "messages": [] })),
    ],
    passes: [
        request(json!({ "model": "claude-haiku-4-5", "messages": [ask(), assistant("")] })),
        request(json!({ "messages": [], "thread": { "type": "continue", "previous_message_id": "msg_01" } })),
    ],
}
