use crate::rules::prelude::*;

rule! {
    code: "server-result-wrong-type",
    level: Error,
    summary: "A result's type is not the one that answers its call",
    why: "Each call name has a result type of its own, and code execution has three. With any other type the call counts \
          as unanswered.",
    help: "Send each result block back with the `type` that it came with.",
    sources: [Sdk, ServerTools],
    api_errors: ["tool use with id * was found without a corresponding * block"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for answer in conversation.answers.iter().filter(|answer| answer.is_server() && answer.fit == Fit::First) {
        let Some(call) = conversation.call_of(answer).filter(|call| !call.is_disguised()) else { continue };
        if let Some(expected) = call.result_kind().filter(|&expected| expected != answer.block.kind) {
            let (name, expected, found) = (call.name(), expected.tag(), answer.block.kind.tag());
            let finding = report!(
                out,
                answer.block.tag_node(),
                "the `{name}` call `{}` is answered by `{expected}`, not `{found}`",
                call.id
            )
            .related(call.block.node, "the call")
            .about(call.id);
            // A search result's content is a list, and its items carry the type.
            let inner = answer.content().and_then(|content| content.items().next().unwrap_or(content).tag());
            if inner.is_some_and(|inner| inner.starts_with(expected.trim_end_matches("tool_result"))) {
                finding
                    .fix(Safe, "Give the result the type that its content has")
                    .replace_text(answer.block.tag_node(), expected);
            } else {
                finding.fix(Unsafe, "Remove the call and its result").remove_call(conversation, call);
            }
        }
    }
}

examples! {
    fails: [response([server_call("srvtoolu_1", "bash_code_execution", json!({ "command": "ls" })), code_result("srvtoolu_1")], "end_turn")],
    passes: [response([code_call("srvtoolu_1"), code_result("srvtoolu_1")], "end_turn")],
}
