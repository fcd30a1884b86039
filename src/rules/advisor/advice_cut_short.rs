use crate::rules::prelude::*;

rule! {
    code: "advice-cut-short",
    level: Info,
    summary: "The advisor ran out of tokens",
    why: "The tool's own `max_tokens` bounds the advisor's thinking and text together.",
    help: "Raise `max_tokens` on the advisor tool.",
    sources: [Advisor],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for answer in conversation.answers_of(BlockKind::AdvisorToolResult) {
        if let Some(reason) = answer.block.node.at(&["content", "stop_reason"]).filter(|reason| reason.is("max_tokens"))
        {
            report!(out, reason, "the advice of `{}` was cut short", answer.id).about(answer.id);
        }
    }
}

examples! {
    fails: [server_result("srvtoolu_1", "advisor_tool_result", json!({ "type": "advisor_result", "text": "First,", "stop_reason": "max_tokens" }))],
    passes: [advice("srvtoolu_1")],
}
