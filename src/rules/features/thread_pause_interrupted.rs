#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::prelude::*;

rule! {
    code: "thread-pause-interrupted",
    level: Error,
    summary: "A user message is sent while a thread's turn is paused",
    why: "On a thread the server holds the paused turn, and takes no new message until it is finished.",
    help: "Continue `pause_turn` with `messages: []`.",
    sources: [Threads],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some(earlier) = conversation.earlier.filter(|earlier| earlier.stop_reason == Some("pause_turn"))
        && conversation.continues_thread()
        && let Some(message) = conversation.messages.iter().find(|message| message.role == Role::User)
    {
        report!(out, message.node, "the thread's turn is paused, so it takes no user message")
            .related_at(earlier.place.clone(), "paused here");
    }
}

examples! {
    fails: [json!([thread_opened([search_call("srvtoolu_1")], "pause_turn"), unanswered(thread_continued([user("Go on.")]))])],
    passes: [json!([thread_opened([search_call("srvtoolu_1")], "pause_turn"), unanswered(thread_continued(json!([])))])],
}
