use crate::rules::prelude::*;

rule! {
    code: "toolset-result-invalid",
    level: Error,
    summary: "The result of a toolset call does not fit the toolset",
    why: "It must echo the call's `toolset_name`, and hold only text, images and, for the browser, one `browser_state`.",
    help: "Copy `toolset_name` from the call, and send other content as text.",
    sources: [HandleToolCalls],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let is_toolset = |family| matches!(family, Some(ToolFamily::ComputerToolset | ToolFamily::BrowserToolset));
    if conversation.body.tools.is_some() && !conversation.tools.all.iter().any(|tool| is_toolset(tool.family())) {
        return;
    }
    for answer in conversation.answers_of(BlockKind::ToolResult) {
        let Some(toolset) = conversation.call_of(answer).and_then(|call| call.block.node.str("toolset_name")) else {
            continue;
        };
        if answer.block.node.str("toolset_name") != Some(toolset) {
            report!(
                out,
                answer.block.node,
                "the result of `{}` does not have `toolset_name: \"{toolset}\"`",
                answer.id
            )
            .fix(Safe, "Name the toolset")
            .set(answer.block.node, "toolset_name", &crate::fix::quote(toolset));
        }
        let mut may_hold_state = toolset == "browser";
        for block in answer.block.node.list("content") {
            match block.tag() {
                Some("browser_state") if may_hold_state => may_hold_state = false,
                Some(tag @ ("browser_state" | "document" | "search_result" | "tool_reference")) => {
                    report!(out, block, "a result for the {toolset} toolset cannot hold this `{tag}` block");
                }
                _ => {}
            }
        }
    }
}

examples! {
    fails: [chat([tool("browser_toolset_20260801")], [
        assistant([with(client_call("toolu_1"), json!({ "name": "read_page", "toolset_name": "browser" }))]),
        user([client_result("toolu_1")]),
    ])],
    passes: [chat([tool("browser_toolset_20260801")], [
        assistant([with(client_call("toolu_1"), json!({ "name": "read_page", "toolset_name": "browser" }))]),
        user([with(client_result("toolu_1"), json!({ "toolset_name": "browser", "content": [{ "type": "browser_state", "tabs": [] }] }))]),
    ])],
}
