use crate::rules::prelude::*;

rule! {
    code: "call-id-reused",
    level: Warning,
    summary: "A later turn uses a call's id again",
    why: "The API has been seen to accept this, but it never does so itself: a turn was stored twice, or ids came from \
          another provider.",
    help: "Give each call and its result an id that is unique in the conversation.",
    sources: [Corpus],
    api_errors: ["`tool_use` ids must be unique"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (position, call) in conversation.calls.iter().enumerate() {
        if let Some(earlier) = conversation.namesake_of(call).filter(|earlier| earlier.block.turn != call.block.turn) {
            report!(out, call.id_node(), "an earlier turn already has a call with the id `{}`", call.id)
                .related(earlier.id_node(), "its earlier use")
                .about(call.id)
                .fix(Safe, "Give the call and its result an id of their own")
                .rename_call(conversation, call, &format!("{}_{position}", call.id));
        }
    }
}

examples! {
    fails: [chat([client_tool()], [
        assistant([client_call("call_0")]), user([client_result("call_0")]),
        assistant([client_call("call_0")]), user([client_result("call_0")]),
    ])],
    passes: [chat([client_tool()], [
        assistant([client_call("call_0")]), user([client_result("call_0")]),
        assistant([client_call("call_1")]), user([client_result("call_1")]),
    ])],
}
