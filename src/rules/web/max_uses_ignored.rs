use crate::rules::prelude::*;

rule! {
    code: "max-uses-ignored",
    level: Warning,
    summary: "A response has more successful calls than `max_uses` allows",
    why: "The API fails each call over the limit with `max_uses_exceeded`. So the limit did not reach it, or a gateway \
          ran the tool itself.",
    help: "Check that `max_uses` is in the request as it is sent, and that nothing on the way rewrites `tools`.",
    sources: [WebSearch, WebFetch, Advisor],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(reply) = conversation.turns.iter().rposition(|turn| turn.is_reply) else { return };
    for family in [ToolFamily::WebSearch, ToolFamily::WebFetch, ToolFamily::Advisor] {
        let Some(limit) = conversation.tools.of(family).last().and_then(|tool| tool.node.get("max_uses")) else {
            continue;
        };
        let calls = conversation.calls_in(reply as u32).iter();
        let mut successes = calls.filter(|call| call.state == CallState::Complete && call.family() == Some(family));
        let allowed = limit.as_integer().and_then(|limit| usize::try_from(limit).ok()).filter(|&limit| limit > 0);
        if let Some(call) = allowed.and_then(|allowed| successes.nth(allowed)) {
            report!(out, call.block.node, "this `{}` call succeeded although `max_uses` is {limit}", call.name())
                .related(limit, "the limit");
        }
    }
}

examples! {
    fails: [exchange(
        declaring([with(search_tool(), json!({ "max_uses": 1 }))]),
        response([search_call("srvtoolu_1"), search_result("srvtoolu_1"), search_call("srvtoolu_2"), search_result("srvtoolu_2")], "end_turn"),
    )],
    passes: [exchange(
        declaring([with(search_tool(), json!({ "max_uses": 1 }))]),
        response(
            [
                search_call("srvtoolu_1"), search_result("srvtoolu_1"),
                search_call("srvtoolu_2"), server_error("srvtoolu_2", "web_search_tool_result", "max_uses_exceeded"),
            ],
            "end_turn",
        ),
    )],
}
