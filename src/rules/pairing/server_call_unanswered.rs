use super::filtering_note;
use super::partners::{Partners, rejoin};
use crate::rules::prelude::*;

rule! {
    code: "server-call-unanswered",
    level: Error,
    summary: "The conversation goes on past a server call that has no result",
    why: "Once the user speaks, the call can never run, and the API refuses every request with this history. Usual \
          causes: result blocks were filtered out when the response was stored, a stream was interrupted, or user text \
          followed a `pause_turn`.",
    help: "Send the result block back with its call, or remove the call. Continue a paused turn with no user message.",
    sources: [ServerTools, Troubleshooting],
    api_errors: [
        "tool use with id * was found without a corresponding * block",
        "block must have a corresponding `*_tool_use` block before it",
    ],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let partners = Partners::new(conversation);
    for (position, call) in conversation.calls.iter().enumerate() {
        let Some(end) = conversation.what_ended(call) else { continue };
        // Beside client calls, the cause is their missing results or what was sent with them.
        if conversation.turn_of(end).is_due_results {
            continue;
        }
        let (name, id, note) = (call.name(), call.id, filtering_note(conversation, Some(call)));
        let result = call.result_kind().map_or("result", BlockKind::tag);
        let finding =
            report!(out, call.block.node, "the `{name}` call `{id}` has no `{result}` before its turn ends{note}");
        finding.related(end.node, "the turn ends here");
        if let Some(late) = conversation.answer_to(call) {
            finding.related(late.block.node, "its result comes too late, here");
            finding.help("Move the result into the assistant message that holds the call.");
        }
        match conversation.answer_to(call).or_else(|| partners.answer(position)).filter(|answer| answer.is_server()) {
            Some(answer) => rejoin(finding, conversation, call, answer),
            None => _ = finding.fix(Unsafe, "Remove the abandoned call").remove(call.block.node),
        }
    }
}

examples! {
    fails: [
        chat([search_tool()], [assistant([search_call("srvtoolu_1"), text("At 07:15.")]), user("And the last?")]),
        chat([tool("web_search_20260209")], [
            assistant([
                code_call("srvtoolu_1"),
                from_code(search_call("srvtoolu_2"), "srvtoolu_1"),
                from_code(search_result("srvtoolu_2"), "srvtoolu_1"),
            ]),
            user("And the last?"),
        ]),
    ],
    passes: [
        chat([search_tool()], [
            assistant([search_call("srvtoolu_1"), search_call("srvtoolu_2"), search_result("srvtoolu_2"), search_result("srvtoolu_1")]),
            user("And the last?"),
        ]),
        chat([search_tool()], [assistant([search_call("srvtoolu_1")])]),
    ],
}
