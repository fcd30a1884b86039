use crate::conversation::Answer;
use crate::rules::Finding;
use crate::rules::prelude::*;

rule! {
    code: "result-repeated",
    level: Error,
    summary: "A call is answered twice",
    why: "Each call has one final result; only an async call whose result is `running` takes more. Usual causes: a \
          retry appended the results again, or a placeholder was kept beside the real result.",
    help: "Keep one result for this id.",
    sources: [Reports, AsyncTools],
    api_errors: ["each tool_use must have a single result", "unexpected `tool_use_id` found in `tool_result` blocks"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for answer in conversation.answers.iter().filter(|answer| answer.fit == Fit::Repeat) {
        let first = conversation.call_of(answer).and_then(|call| conversation.answer_to(call));
        let finding = report!(out, answer.block.node, "the call `{}` already has its result", answer.id);
        if let Some(first) = first {
            finding.related(first.block.node, "the first result");
            offer_fix(finding, conversation, first, answer);
        }
        // The refusal is on record for client results only.
        if answer.is_server() {
            finding.level(Level::Warning);
        }
    }
}

fn offer_fix(finding: &mut Finding, conversation: &Conversation, first: &Answer, again: &Answer) {
    let digest = |answer: &Answer| answer.block.node.digest_without(&["cache_control"]);
    if digest(first) == digest(again) {
        let grade = if first.block.turn == again.block.turn { Safe } else { Unsafe };
        finding.fix(grade, "Remove the copy of the result").remove(again.block.node);
    } else if first.outcome() == CallState::Failed && again.outcome() == CallState::Complete {
        let fix = finding.fix(Unsafe, "Keep the later result in place of the error");
        let result = fix.lift(again.block.node);
        fix.replace(first.block.node, &result);
    } else if again.is_server() {
        finding.fix(Unsafe, "Remove the second result").remove(again.block.node);
    } else {
        finding.fix(Unsafe, "Keep the second result as labelled text").keep_as_text(conversation, again);
    }
}

examples! {
    fails: [
        chat([client_tool()], [assistant([client_call("toolu_1")]), user([client_result("toolu_1"), client_result("toolu_1")])]),
        response([search_call("srvtoolu_1"), search_result("srvtoolu_1"), search_result("srvtoolu_1")], "end_turn"),
    ],
    passes: [with(
        chat([client_tool(), tool("wait_20261101")], [
            assistant([client_call("toolu_1")]),
            user([with(client_result("toolu_1"), json!({ "status": "running" }))]),
            assistant("I have asked for the fare."),
            user([client_result("toolu_1")]),
        ]),
        json!({ "model": "claude-opus-5" }),
    )],
}
