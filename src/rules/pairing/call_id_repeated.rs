use crate::rules::prelude::*;

rule! {
    code: "call-id-repeated",
    level: Error,
    summary: "Two calls in one turn share an id",
    why: "The API refuses it. Usual causes: a response was appended twice, a stream was assembled twice, or a gateway \
          numbers its ids from zero in each response.",
    help: "Remove the copy, or give each call and its result an id of their own.",
    sources: [Reports],
    api_errors: ["`tool_use` ids must be unique"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for call in &conversation.calls {
        if let Some(twin) = conversation.namesake_of(call).filter(|twin| twin.block.turn == call.block.turn) {
            report!(out, call.id_node(), "the id `{}` is used twice in one turn", call.id)
                .related(twin.id_node(), "its first use");
        }
    }
}

examples! {
    fails: [chat([client_tool()], [assistant([client_call("toolu_1"), client_call("toolu_1")]), user([client_result("toolu_1")])])],
    passes: [chat([client_tool()], [
        assistant([client_call("toolu_1"), client_call("toolu_2")]),
        user([client_result("toolu_1"), client_result("toolu_2")]),
    ])],
}
