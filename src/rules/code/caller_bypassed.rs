use crate::rules::prelude::*;

rule! {
    code: "caller-bypassed",
    level: Info,
    summary: "The model called a tool directly that is meant for code",
    why: "`allowed_callers` steers the model and is no access control, so a direct call can arrive for any tool.",
    help: "Check authorization inside the tool, and be ready to answer direct calls.",
    sources: [Programmatic],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for call in conversation.calls.iter().filter(|call| call.block.in_reply && !call.from_code && !call.is_server()) {
        if conversation.tools.named(call.name()).is_some_and(|tool| tool.from_code && !tool.direct) {
            report!(
                out,
                call.block.node,
                "`{}` was called directly, although only code is listed as its caller",
                call.name()
            );
        }
    }
}

examples! {
    fails: [exchange(declaring([code_tool(), programmatic_tool()]), response([client_call("toolu_1")], "tool_use"))],
    passes: [exchange(declaring([code_tool(), client_tool()]), response([client_call("toolu_1")], "tool_use"))],
}
