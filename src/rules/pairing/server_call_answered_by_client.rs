use crate::conversation::Call;
use crate::rules::prelude::*;

rule! {
    code: "server-call-answered-by-client",
    level: Error,
    summary: "A `tool_result` answers a server call",
    why: "The API runs server calls and writes their results itself. Agent loops that answer every block with an id, or \
          that patch unanswered calls with an error result, send one by mistake.",
    help: "Remove this `tool_result`, and answer only `tool_use` blocks.",
    sources: [ServerTools, ToolSearch, Reports],
    api_errors: ["unexpected `tool_use_id` found in `tool_result` blocks: srvtoolu_"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for answer in conversation.answers.iter().filter(|answer| answer.fit == Fit::NotTheClients) {
        let call = conversation.call_of(answer);
        if call.is_some_and(Call::is_disguised) {
            continue;
        }
        let finding =
            report!(out, answer.id_node(), "`{}` is a server call, which the client must not answer", answer.id);
        if let Some(call) = call {
            finding.related(call.block.node, "the call");
        }
        let is_last_turn = answer.block.turn as usize + 1 == conversation.sent_turns().len();
        if call.is_some_and(|call| is_last_turn || conversation.answer_to(call).is_some()) {
            finding.fix(Unsafe, "Remove the client's result").remove(answer.block.node);
            continue;
        }
        let fix = finding.fix(Unsafe, "Keep the client's result as labelled text").keep_as_text(conversation, answer);
        if let Some(call) = call {
            fix.remove(call.block.node);
        }
    }
}

examples! {
    fails: [chat([search_tool()], [assistant([search_call("srvtoolu_1")]), user([client_result("srvtoolu_1")])])],
    passes: [chat([search_tool(), client_tool()], [
        assistant([search_call("srvtoolu_1"), client_call("toolu_1")]),
        user([client_result("toolu_1")]),
    ])],
}
