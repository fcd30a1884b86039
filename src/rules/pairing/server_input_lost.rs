use crate::rules::prelude::*;

rule! {
    code: "server-input-lost",
    level: Warning,
    summary: "A server call is sent back with an empty `input`",
    why: "A streamed call starts with `input: {}` and gets its input in deltas. A client that joins those only for \
          `tool_use` loses it: the model no longer sees what it asked, and a pending call resumes with nothing.",
    help: "Join `input_json_delta` for `server_tool_use` and `mcp_tool_use` blocks too.",
    sources: [Streaming, ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    // The model itself can send an empty input, and the call then fails.
    let may_have_failed = |call: &Call| match conversation.answer_to(call) {
        Some(answer) => call.state == CallState::Failed || answer.content().unwrap_or(answer.block.node).is_partial(),
        None => call.state == CallState::Unknown && conversation.turn_of(&call.block).has_holes,
    };
    for call in conversation.server_calls().filter(|call| !call.block.in_reply && !may_have_failed(call)) {
        // The advisor's input is always empty, and an MCP tool may take none.
        let needs_input = call.family().is_some_and(|family| !matches!(family, ToolFamily::Advisor | ToolFamily::Mcp));
        if let Some(input) = call.input().filter(|input| needs_input && input.is_object() && input.is_empty()) {
            report!(out, input, "the `{}` call `{}` has lost its input", call.name(), call.id);
        }
    }
}

examples! {
    fails: [chat([search_tool()], [
        assistant([server_call("srvtoolu_1", "web_search", json!({})), search_result("srvtoolu_1")]),
        user("Thanks."),
    ])],
    passes: [chat([search_tool()], [
        assistant([
            server_call("srvtoolu_1", "web_search", json!({})),
            server_error("srvtoolu_1", "web_search_tool_result", "invalid_tool_input"),
        ]),
        user("Try again."),
    ])],
}
