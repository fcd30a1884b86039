use crate::rules::prelude::*;

rule! {
    code: "citations-conflict",
    level: Error,
    summary: "Citations are on for only some documents, or beside a JSON format",
    why: "Citations are on for all of a request's documents or for none. They split the answer into blocks, which a JSON \
          output format cannot hold.",
    help: "Set `citations` alike on every document, and turn them off when you use `output_config.format`.",
    sources: [Citations],
    api_errors: ["Citations must be either enabled or disabled on all", "Citations cannot be enabled when output format"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some(format) = conversation.body.format()
        && let Some(switch) = conversation.user_content().filter(|&block| is_citable(block)).find_map(citations_on)
    {
        report!(out, switch, "citations cannot be on beside a JSON output format").related(format, "the format");
        return;
    }
    let documents = || conversation.blocks_of(BlockKind::Document).map(|block| block.node);
    if let Some(switch) = documents().find_map(citations_on)
        && let Some(uncited) = documents().find(|&document| citations_on(document).is_none())
    {
        report!(out, uncited, "citations are off for this document, but on for another").related(switch, "on here");
    }
}

fn is_citable(block: Node) -> bool {
    matches!(block.tag(), Some("document" | "search_result"))
}

fn citations_on(block: Node) -> Option<Node> {
    block.at(&["citations", "enabled"]).filter(|switch| switch.is_true() || switch.is_partial())
}

#[cfg(not(target_arch = "wasm32"))]
fn document(is_cited: bool) -> serde_json::Value {
    let source = serde_json::json!({ "type": "url", "url": "https://example.com/ferry.pdf" });
    serde_json::json!({ "type": "document", "source": source, "citations": { "enabled": is_cited } })
}

examples! {
    fails: [
        request(json!({ "messages": [user([document(true), document(false)])] })),
        request(json!({
            "messages": [user([document(true)])],
            "output_config": { "format": { "type": "json_schema", "schema": { "type": "string" } } },
        })),
    ],
    passes: [request(json!({ "messages": [user([document(true), document(true)])] }))],
}
