use crate::rules::prelude::*;

rule! {
    code: "compaction-block-misplaced",
    level: Error,
    summary: "A signed `compaction` block is not the one block that opens the conversation",
    why: "It takes the place of all that it summarises. Only unsigned blocks, from threshold compaction, may follow \
          earlier history.",
    help: "Drop the summarised messages and older summaries, and send the latest block first.",
    sources: [Sdk, Compaction],
    api_errors: ["compaction_block_misplaced", "compaction_block_ambiguous"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let summaries = || conversation.blocks_of(BlockKind::Compaction).filter(|block| !block.in_reply);
    for block in summaries() {
        let is_first = conversation.blocks[0].node == block.node || conversation.starts_midway();
        if block.role == Role::System {
            report!(out, block.node, "a `compaction` block cannot be in a system message");
        } else if !is_first && block.node.get("signature").is_some() {
            report!(out, block.node, "a signed `compaction` block must be the first block of the conversation");
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn summary(signature: Option<&str>) -> serde_json::Value {
    use crate::rules::examples::*;
    assistant([with(
        json!({ "type": "compaction", "content": "Ferry times were asked for." }),
        json!({ "signature": signature }),
    )])
}

examples! {
    fails: [
        request(json!({ "messages": [ask(), summary(Some("EqQB")), ask()] })),
        request(json!({ "messages": [summary(Some("EqQB")), ask(), summary(Some("EpYC")), ask()] })),
    ],
    passes: [
        request(json!({ "messages": [summary(Some("EqQB")), ask()] })),
        request(json!({ "messages": [ask(), summary(None), ask(), summary(None), ask()] })),
    ],
}
