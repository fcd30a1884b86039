use super::filtering_note;
use super::partners::{Partners, rejoin};
use crate::rules::prelude::*;

rule! {
    code: "server-result-orphaned",
    level: Error,
    summary: "A server result has no call before it",
    why: "The API refuses it. Usual causes: `server_tool_use` blocks were filtered out, blocks were sorted by type, or \
          trimming dropped the earlier message that held a paused call.",
    help: "Send the call back ahead of its result, or remove the result.",
    sources: [Reports],
    api_errors: ["block must have a corresponding `*_tool_use` block before it"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let partners = Partners::new(conversation);
    for (position, answer) in conversation.answers.iter().enumerate() {
        if answer.fit != Fit::Orphan || !answer.is_server() {
            continue;
        }
        let is_code_run = answer.block.kind == BlockKind::CodeExecutionToolResult;
        let note = if is_code_run { filtering_note(conversation, None) } else { "" };
        let finding = report!(
            out,
            answer.block.node,
            "no call before this `{}` has the id `{}`{note}",
            answer.block.kind.tag(),
            answer.id
        )
        .about(answer.id);
        match partners.call(position) {
            Some(call) => rejoin(finding, conversation, call, answer),
            None => _ = finding.fix(Unsafe, "Remove the result").remove(answer.block.node),
        }
    }
}

examples! {
    fails: [chat([search_tool()], [assistant([search_result("srvtoolu_1"), text("At 07:15.")]), user("And the last?")])],
    passes: [
        chat([search_tool()], [assistant([search_call("srvtoolu_1")]), assistant([search_result("srvtoolu_1")]), user("Thanks.")]),
        response([search_result("srvtoolu_1"), text("At 07:15.")], "end_turn"),
    ],
}
