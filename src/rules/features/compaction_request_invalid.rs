use crate::rules::prelude::*;

rule! {
    code: "compaction-request-invalid",
    level: Error,
    summary: "The `compaction` parameter is sent with something that bars it",
    why: "It cannot go with `context_management`, with a history that holds async results, or with an unfinished turn.",
    help: "Finish the turn, then compact in a request of its own.",
    sources: [Sdk, AsyncTools],
    api_errors: ["compaction_incomplete_turn", "compaction_nothing_to_summarize"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(compaction) = conversation.body.compaction.filter(|_| !conversation.envelope.counts_tokens) else {
        return;
    };
    let is_open = |kind| matches!(kind, BlockKind::ServerToolUse | BlockKind::McpToolUse);
    for (node, what) in [
        (conversation.body.context_management, "`context_management`"),
        (conversation.running_results().next().map(|(_, status)| status), "an async result in history"),
        (
            conversation.sent_blocks().last().filter(|last| is_open(last.kind)).map(|last| last.node),
            "an unfinished turn",
        ),
    ] {
        if let Some(node) = node {
            report!(out, compaction, "`compaction` cannot be combined with {what}").related(node, "here");
        }
    }
}

examples! {
    fails: [
        request(json!({ "compaction": { "type": "summarize" }, "context_management": { "edits": [{ "type": "compact_20260112" }] } })),
        with(chat([search_tool()], [assistant([search_call("srvtoolu_1")])]), json!({ "compaction": { "type": "summarize" } })),
    ],
    passes: [request(json!({ "compaction": { "type": "summarize" }, "messages": [ask(), assistant("At 07:15.")] }))],
}
