#[cfg(not(target_arch = "wasm32"))]
use super::samples::*;
use crate::conversation::Fingerprint;
use crate::rules::prelude::*;

rule! {
    code: "thread-content-resent",
    level: Error,
    summary: "A request that continues a thread sends what the thread already holds",
    why: "The server keeps `system`, `tools` and every turn. It refuses the two fields, even as null, and a repeat of \
          the last response.",
    help: "Send only the new messages. To change tools or the prompt, start a new thread.",
    sources: [Threads],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(body) = conversation.body.node.filter(|_| conversation.continues_thread()) else { return };
    for name in ["system", "tools"] {
        // Null is of the wrong type in any request.
        if let Some(value) = body.get(name) {
            report!(out, value, "a request that continues a thread cannot have `{name}`");
        }
    }
    let Some(first) = conversation.sent_blocks().first().filter(|block| block.role == Role::Assistant) else { return };
    match conversation.earlier.map(|earlier| earlier.blocks.first()) {
        Some(Some(returned)) if returned.print.identity == Fingerprint::of(first).identity => {
            report!(out, first.node, "this repeats the thread's last response")
                .related_at(returned.place.clone(), "returned here");
        }
        None if !conversation.resumes_by_token() => {
            report!(out, first.node, "this seems to repeat the thread's last response").level(Level::Warning);
        }
        _ => {}
    }
}

examples! {
    fails: [
        with(thread_continued([ask()]), json!({ "tools": [search_tool()] })),
        json!([thread_opened([text("At 07:15.")], "end_turn"), unanswered(thread_continued([assistant("At 07:15."), ask()]))]),
    ],
    passes: [
        thread_continued([user([client_result("toolu_1")])]),
        json!([thread_opened([client_call("toolu_1")], "tool_use"), unanswered(thread_continued([user([client_result("toolu_1")])]))]),
    ],
}
