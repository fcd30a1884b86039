use crate::rules::Finding;
use crate::rules::pairing::filtering_note;
use crate::rules::prelude::*;

rule! {
    code: "caller-not-found",
    level: Error,
    summary: "`caller.tool_id` names no earlier code run",
    why: "A call made from code is tied to the `code_execution` call that made it, and the API refuses it alone. Usual \
          cause: a client keeps only the blocks of tools that it declared.",
    help: "Send the `code_execution` call and its result back too.",
    sources: [Reports, Programmatic],
    api_errors: ["source tool * not found for tool use block"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let may_be_hidden =
        conversation.starts_midway() || conversation.has_holes() || conversation.has(BlockKind::Compaction);
    for call in conversation.calls.iter().filter(|call| call.from_code) {
        let Some(parent_id) = call.parent_id() else { continue };
        let (id, note) = (call.id, filtering_note(conversation, Some(call)));
        match conversation.parent_of(call) {
            None if !may_be_hidden && !has_orphan_run(conversation, parent_id) => {
                let finding = report!(
                    out,
                    parent_id,
                    "the code run `{parent_id}`, which made the call `{id}`, is not in the conversation{note}"
                )
                .about(id);
                make_direct(finding, conversation, call);
            }
            Some(parent) if parent.family().is_some_and(|family| family != ToolFamily::CodeExecution) => {
                let finding = report!(
                    out,
                    parent_id,
                    "`{parent_id}` is a `{}` call, and only code can make calls",
                    parent.name()
                )
                .about(id);
                make_direct(finding, conversation, call);
            }
            _ => {}
        }
    }
}

fn make_direct(finding: &mut Finding, conversation: &Conversation, call: &Call) {
    let fix = finding.fix(Unsafe, "Keep it as a direct call");
    let blocks = [Some(call.block), conversation.answer_to(call).map(|answer| answer.block)];
    for caller in blocks.iter().flatten().filter_map(Block::code_caller) {
        fix.remove(caller);
    }
}

/// Then the lost call is reported there, once.
fn has_orphan_run(conversation: &Conversation, id: Node) -> bool {
    conversation
        .answers_of(BlockKind::CodeExecutionToolResult)
        .take(256)
        .any(|answer| answer.fit == Fit::Orphan && id.is(answer.id))
}

examples! {
    fails: [chat([tool("web_search_20260209")], [
        assistant([from_code(search_call("srvtoolu_2"), "srvtoolu_1"), from_code(search_result("srvtoolu_2"), "srvtoolu_1")]),
        user("Thanks."),
    ])],
    passes: [
        chat([tool("web_search_20260209")], [
            assistant([
                code_call("srvtoolu_1"),
                from_code(search_call("srvtoolu_2"), "srvtoolu_1"),
                from_code(search_result("srvtoolu_2"), "srvtoolu_1"),
                code_result("srvtoolu_1"),
            ]),
            user("Thanks."),
        ]),
        response([from_code(client_call("toolu_2"), "srvtoolu_1")], "tool_use"),
    ],
}
