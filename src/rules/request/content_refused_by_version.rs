use crate::rules::prelude::*;

rule! {
    code: "content-refused-by-version",
    level: Error,
    summary: "A block stands where API version 2026-10-21 no longer takes it",
    why: "That version refuses a `document` directly in an assistant message, and `citations` on a user's text. The \
          newest SDKs send it by default, so stored conversations break on an upgrade.",
    help: "Move the document to a user message, or drop the citations.",
    sources: [Migration],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if !conversation.has_newest_version() {
        return;
    }
    for block in
        conversation.blocks_of(BlockKind::Document).filter(|block| block.role == Role::Assistant && !block.in_reply)
    {
        report!(out, block.node, "a `document` cannot stand directly in an assistant message");
    }
    for block in conversation.user_content() {
        let inner = block.list("content").filter(|_| block.tag() == Some("search_result"));
        for citations in inner.chain([block]).filter_map(|text| text.get("citations")) {
            if citations.is_array() && !citations.is_empty() {
                report!(out, citations, "a user's text cannot have citations")
                    .fix(Unsafe, "Remove the citations")
                    .remove(citations);
            }
        }
    }
}

examples! {
    fails: [json!({ "request": { "headers": { "anthropic-version": "2026-10-21" }, "body": request(json!({ "messages": [
        ask(), assistant([fetch_result("", PAGE)["content"]["content"].clone()]), ask(),
    ] })) } })],
    passes: [json!({ "request": { "headers": { "anthropic-version": "2026-10-21" }, "body": chat([fetch_tool()], [
        assistant([text("Which page?")]), user(PAGE), assistant([fetch_call("srvtoolu_1", PAGE), fetch_result("srvtoolu_1", PAGE)]), ask(),
    ]) } })],
}
