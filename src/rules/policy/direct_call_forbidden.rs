use crate::rules::prelude::*;

rule! {
    code: "direct-call-forbidden",
    level: Error,
    basis: Policy,
    summary: "The model called a tool directly that the plan keeps for code",
    why: "`allowed_callers` is no access control, so this can always happen. By turnlint's policy it is a \
          departure from the plan.",
    help: "Have the tool refuse a call whose `caller` is not code.",
    sources: [Programmatic],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    if policy.planned.is_none() && policy.plan.governance().is_none() {
        return;
    }
    let tools = &policy.planned.unwrap_or(conversation).tools;
    // A call that is sent back was judged in its response, where its `caller` was still the API's.
    let is_replayed = |turn: u32| conversation.replays.binary_search_by_key(&turn, |replay| replay.turn).is_ok();
    for call in conversation.calls.iter().filter(|call| !call.from_code && !call.is_server()) {
        if tools.named(call.name()).is_some_and(|tool| tool.from_code && !tool.direct) && !is_replayed(call.block.turn)
        {
            report!(out, call.block.node, "`{}` is for code only, and `{}` calls it directly", call.name(), call.id)
                .about(call.id);
        }
    }
}

examples! {
    fails: [
        held(plan([code_tool(), programmatic_tool()], json!({})), [
            exchange(declaring([code_tool(), programmatic_tool()]), response([client_call("toolu_1")], "tool_use")),
        ]),
    ],
    passes: [
        held(plan([code_tool(), client_tool()], json!({})), [
            exchange(declaring([code_tool(), client_tool()]), response([client_call("toolu_1")], "tool_use")),
        ]),
    ],
}
