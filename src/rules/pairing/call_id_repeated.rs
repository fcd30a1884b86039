use super::partners::Partners;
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
    let partners = Partners::new(conversation);
    for (position, call) in conversation.calls.iter().enumerate() {
        let Some(twin) = conversation.namesake_of(call).filter(|twin| twin.block.turn == call.block.turn) else {
            continue;
        };
        let finding = report!(out, call.id_node(), "the id `{}` is used twice in one turn", call.id)
            .related(twin.id_node(), "its first use");
        let answer = partners.answer(position);
        let is_same =
            |one: Node, other: Node| one.digest_without(&["cache_control"]) == other.digest_without(&["cache_control"]);
        let first_answer = conversation.answer_to(twin).or(conversation.answer_to(call));
        let repeats_result =
            answer.zip(first_answer).is_none_or(|(own, first)| is_same(own.block.node, first.block.node));
        if is_same(call.block.node, twin.block.node) && repeats_result {
            let fix = finding.fix(Safe, "Remove the copy of the call").remove(call.block.node);
            if let Some(answer) = answer {
                fix.remove(answer.block.node);
            }
            continue;
        }
        // Which result is whose can only be told from their order.
        let id = format!("{}_{position}", call.id);
        let fix =
            finding.fix(Unsafe, "Give the call and its result an id of their own").replace_text(call.id_node(), &id);
        match answer {
            Some(answer) => _ = fix.replace_text(answer.id_node(), &id),
            None if !call.is_server() => _ = fix.answer_with_error(conversation, call, &id),
            None => {}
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
