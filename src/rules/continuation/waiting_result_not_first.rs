use crate::rules::prelude::*;

rule! {
    code: "waiting-result-not-first",
    level: Warning,
    summary: "The result of a waiting server call does not open the next response",
    why: "The API runs the waiting call before the model writes again. Text ahead of its result means that something on \
          the way reordered the blocks.",
    help: "Keep a response's blocks in the order that they came.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(reply) = conversation.turns.last().filter(|turn| turn.is_reply) else { return };
    let after_text = conversation.blocks_in(reply).iter().skip_while(|block| block.kind != BlockKind::Text);
    for answer in after_text.filter_map(|block| conversation.answer_at(block)) {
        if let Some(call) = conversation.call_of(answer).filter(|call| call.resumes && answer.fit == Fit::First) {
            report!(
                out,
                answer.block.node,
                "text stands before the result of the waiting `{}` call `{}`",
                call.name(),
                call.id
            )
            .related(call.block.node, "the call");
        }
    }
}

examples! {
    fails: [exchange(
        chat([search_tool()], [assistant([search_call("srvtoolu_1")])]),
        response([text("At 07:15."), search_result("srvtoolu_1")], "end_turn"),
    )],
    passes: [exchange(
        chat([search_tool()], [assistant([search_call("srvtoolu_1")])]),
        response([search_result("srvtoolu_1"), text("At 07:15.")], "end_turn"),
    )],
}
