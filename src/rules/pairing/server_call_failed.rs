use crate::rules::prelude::*;

rule! {
    code: "server-call-failed",
    level: Info,
    summary: "A server call failed in-band",
    why: "The response is still a 200, and the call counts as answered. Parallel calls fail one by one, so the others \
          stand. The model sees the error and usually goes on.",
    help: "Send the block back unchanged, and test `content` for an error before reading results from it.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for answer in &conversation.answers {
        let Some(family) = answer.block.kind.result_family().filter(|_| answer.outcome() == CallState::Failed) else {
            continue;
        };
        let (tool, id, code) = (family.label(), answer.id, answer.error_code());
        let finding = match (code, code.and_then(Node::as_str).and_then(catalog::in_band_error)) {
            (Some(code), Some(error)) => {
                report!(out, code, "the {tool} call `{id}` failed with `{code}`: {}", error.meaning).help(error.remedy)
            }
            (Some(code), None) => report!(out, code, "the {tool} call `{id}` failed with `{code}`"),
            (None, _) => report!(out, answer.block.node, "the {tool} call `{id}` failed; its `content` says why"),
        };
        finding.source(family.source()).about(id);
    }
}

examples! {
    fails: [response(
        [
            search_call("srvtoolu_1"), search_call("srvtoolu_2"), search_result("srvtoolu_1"),
            server_error("srvtoolu_2", "web_search_tool_result", "max_uses_exceeded"),
        ],
        "end_turn",
    )],
    passes: [response([search_call("srvtoolu_1"), server_result("srvtoolu_1", "web_search_tool_result", json!([]))], "end_turn")],
}
