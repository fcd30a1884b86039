use crate::rules::prelude::*;

rule! {
    code: "code-timed-out",
    level: Info,
    summary: "A code run ended in a timeout that looks like a normal result",
    why: "Code waits about four minutes for a client's result, and a cell runs for 90 seconds. Either limit shows only in \
          the output, and the first even with `return_code` 0.",
    help: "Answer calls from code sooner, or have the model work in shorter steps.",
    sources: [Programmatic, CodeExecution],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for answer in conversation.answers_of(BlockKind::CodeExecutionToolResult) {
        let Some(stderr) = answer.block.node.at(&["content", "stderr"]) else { continue };
        if stderr.as_str().is_some_and(|text| text.contains("TimeoutError") || text.contains("detection_timeout")) {
            report!(out, stderr, "the code run `{}` timed out", answer.id).about(answer.id);
        }
    }
}

examples! {
    fails: [server_result("srvtoolu_1", "code_execution_tool_result", json!({
        "type": "code_execution_result", "stdout": "", "stderr": "TimeoutError: get_fare timed out", "return_code": 0, "content": [],
    }))],
    passes: [code_result("srvtoolu_1")],
}
