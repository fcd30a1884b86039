#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::rules::prelude::*;

rule! {
    code: "thread-already-continued",
    level: Error,
    summary: "A thread's response is continued a second time",
    why: "A thread cannot branch. A retry after a lost response is refused too, as is a thread idle for five minutes.",
    help: "Continue from the latest response, or replay the whole conversation with `thread: {type: \"create\"}`.",
    sources: [Threads],
    api_errors: ["thread_already_continued", "thread_continue_in_flight", "thread_not_found"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some((rival, id)) = conversation.thread_rival.zip(conversation.body.previous_message_id()) {
        report!(out, id, "`{id}` has been continued already")
            .related_at(rival.place.clone(), "that request's response");
    }
}

examples! {
    fails: [json!([
        exchange(thread_continued([ask()]), with(response([text("At 07:15.")], "end_turn"), json!({ "id": "msg_02" }))),
        unanswered(thread_continued([user("And the last?")])),
    ])],
    passes: [json!([
        refused(thread_continued([ask()]), 529, "overloaded_error", "Overloaded"),
        unanswered(thread_continued([ask()])),
    ])],
}
