use super::partners::grade_of_answering;
use crate::rules::prelude::*;

rule! {
    code: "tool-result-not-first",
    level: Error,
    summary: "Other content stands before a client result",
    why: "The API reads results only from the start of the user turn, and then reports the call as unanswered. \
          Neighbouring user messages count as one turn.",
    help: "Put every `tool_result` first, and other content after them.",
    sources: [HandleToolCalls],
    api_errors: [
        "`tool_use` ids were found without `tool_result` blocks immediately after",
        "Did not find * `tool_result` block(s) at the beginning of this message",
    ],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let mut last_turn = None;
    for answer in conversation.answers_of(BlockKind::ToolResult) {
        let is_due = answer.fit == Fit::First && answer.block.role == Role::User;
        if !is_due || last_turn == Some(answer.block.turn) {
            continue;
        }
        let turn = conversation.turn_of(&answer.block);
        if let Some(ahead) =
            conversation.first_non_result(turn).filter(|ahead| ahead.node.span().start < answer.block.node.span().start)
        {
            last_turn = Some(answer.block.turn);
            let grade = grade_of_answering(conversation, answer.block.turn.saturating_sub(1));
            let fix = report!(
                out,
                ahead.node,
                "this `{}` block stands before the result of `{}`",
                ahead.kind.tag(),
                answer.id
            )
            .related(answer.block.node, "the result")
            .fix(grade, "Put the results first");
            let behind = conversation.blocks_in(turn).iter().skip_while(|block| block.node != ahead.node);
            for block in behind.filter(|block| block.kind == BlockKind::ToolResult) {
                let result = fix.lift(block.node);
                fix.insert_before(ahead.node, &result);
            }
        }
    }
}

examples! {
    fails: [
        chat([client_tool()], [assistant([client_call("toolu_1")]), user([text("Here:"), client_result("toolu_1")])]),
        chat([client_tool()], [assistant([client_call("toolu_1")]), user("Hurry."), user([client_result("toolu_1")])]),
    ],
    passes: [chat([client_tool()], [assistant([client_call("toolu_1")]), user([client_result("toolu_1")]), user("Hurry.")])],
}
