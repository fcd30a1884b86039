#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::conversation::Message;
use crate::rules::prelude::*;

rule! {
    code: "system-message-invalid",
    level: Error,
    summary: "A system message is empty, or holds something that it cannot",
    why: "It holds text, tool changes or an effort level. One that clears at the next user message holds text alone, \
          with no cache breakpoint.",
    help: "Remove what does not belong, or split the message in two.",
    sources: [SystemMessages, Sdk],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for message in conversation.messages.iter().filter(|message| message.role == Role::System) {
        let config = message.node.get("output_config").filter(|config| !config.is_empty());
        if message.content.is_none_or(Node::is_empty) && config.is_none() {
            report!(out, message.node, "this system message has neither content nor `output_config`")
                .fix(Safe, "Remove the message")
                .remove(message.node);
        } else if message.node.str("clear_at") == Some("next_user_message")
            && let Some(lasting) = config.or_else(|| lasting_part(message))
        {
            report!(out, lasting, "a system message that clears at the next user message cannot have this");
        }
    }
    for block in conversation.blocks.iter().filter(|block| block.role == Role::System) {
        use BlockKind::{Compaction, Text, ToolAddition, ToolRemoval, Unknown};
        if !matches!(block.kind, Text | ToolAddition | ToolRemoval | Unknown | Compaction) {
            report!(out, block.node, "a system message cannot hold a `{}` block", block.kind.tag());
        }
    }
}

/// A tool change or a cache breakpoint.
fn lasting_part<'a>(message: &Message<'a>) -> Option<Node<'a>> {
    message.content?.items().find_map(|block| block.get("tool").map(|_| block).or(block.get("cache_control")))
}

examples! {
    fails: [
        newer(request(json!({ "messages": [ask(), { "role": "system" }] }))),
        newer(request(json!({ "messages": [ask(), with(system([adding(client_tool())]), json!({ "clear_at": "next_user_message" }))] }))),
        newer(request(json!({ "messages": [ask(), system([json!({ "type": "image", "source": { "type": "url", "url": PAGE } })])] }))),
    ],
    passes: [newer(request(json!({ "messages": [ask(), with(system("Be brief."), json!({ "clear_at": "next_user_message" }))] })))],
}
