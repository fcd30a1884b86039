use crate::rules::prelude::*;

rule! {
    code: "advisor-usage-missing",
    level: Warning,
    summary: "A response has advice but does not report the advisor's tokens",
    why: "They are billed at the advisor's rates and reported only in `usage.iterations`; the top-level counts leave them \
          out. Without that list, cost tracking is too low.",
    help: "Keep `usage.iterations`, and add up its `advisor_message` entries by model.",
    sources: [Advisor],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(usage) =
        conversation.reply.filter(|reply| reply.stop_reason.is_some()).and_then(|reply| reply.node.get("usage"))
    else {
        return;
    };
    let is_reported =
        usage.list("iterations").any(|entry| entry.is_partial() || entry.tag() == Some("advisor_message"));
    let mut advice = conversation
        .answers_of(BlockKind::AdvisorToolResult)
        .filter(|answer| answer.block.in_reply && answer.error_code().is_none());
    if let Some(advice) =
        advice.next().filter(|_| !is_reported && !usage.get("iterations").is_some_and(Node::is_partial))
    {
        report!(out, usage, "`usage.iterations` has no `advisor_message` entry for the advice given")
            .related(advice.block.node, "the advice");
    }
}

examples! {
    fails: [response([advisor_call("srvtoolu_1"), advice("srvtoolu_1")], "end_turn")],
    passes: [with(
        response([advisor_call("srvtoolu_1"), advice("srvtoolu_1")], "end_turn"),
        json!({ "usage": { "input_tokens": 20, "output_tokens": 10, "iterations": [
            { "type": "advisor_message", "model": "claude-opus-5", "input_tokens": 900, "output_tokens": 300 },
        ] } }),
    )],
}
