use crate::rules::prelude::*;

rule! {
    code: "programmatic-result-not-text",
    level: Error,
    summary: "A result for code holds something other than text",
    why: "The code receives the result as a string, so the API refuses images, documents and other blocks there.",
    help: "Return a string or `text` blocks, or let only the model call this tool.",
    sources: [Programmatic],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for answer in conversation.answers_of(BlockKind::ToolResult) {
        if !conversation.call_of(answer).is_some_and(|call| call.from_code) {
            continue;
        }
        for (part, tag) in
            answer.block.node.list("content").filter_map(|part| Some((part, part.tag().filter(|&tag| tag != "text")?)))
        {
            report!(out, part, "the result of `{}` goes to code, which cannot take a block of type `{tag}`", answer.id)
                .fix(Unsafe, "Put a note in its place")
                .replace(part, r#"{"type":"text","text":"[content that is not text was left out]"}"#);
        }
    }
}

examples! {
    fails: [in_container(chat([code_tool(), programmatic_tool()], [
        assistant([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")]),
        user([with(client_result("toolu_1"), json!({ "content": [{ "type": "image", "source": { "type": "url", "url": PAGE } }] }))]),
    ]))],
    passes: [in_container(chat([code_tool(), programmatic_tool()], [
        assistant([code_call("srvtoolu_1"), from_code(client_call("toolu_1"), "srvtoolu_1")]),
        user([with(client_result("toolu_1"), json!({ "content": [text("4.50")] }))]),
    ]))],
}
