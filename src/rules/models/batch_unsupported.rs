use crate::rules::Finding;
use crate::rules::prelude::*;

rule! {
    code: "batch-unsupported",
    level: Warning,
    summary: "A batch item uses something that batches do not support",
    why: "Batches run later and unattended. They have no streaming, fast mode, cache warming, threads or async tools, \
          and an item that uses them comes back `errored`.",
    help: "Remove it from the item, or send the request on its own.",
    sources: [Batches, Threads, AsyncTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if !conversation.envelope.in_batch {
        return;
    }
    let body = &conversation.body;
    let billing = body.node.and_then(|body| body.at(&["billing_policy", "bill_to"]));
    for (node, what, level) in [
        (body.stream.filter(|stream| stream.is_true()), "streaming", Level::Warning),
        (body.speed, "`speed`", Level::Warning),
        (body.max_tokens.filter(|limit| limit.as_integer() == Some(0)), "`max_tokens: 0`", Level::Warning),
        (body.thread, "threads", Level::Error),
        (billing.filter(|payer| payer.is("user_profile")), "billing a user profile", Level::Error),
    ] {
        if let Some(node) = node {
            report(node, what, out).level(level);
        }
    }
}

pub(super) fn report<'o>(node: Node, what: &str, out: &'o mut Reporter) -> &'o mut Finding {
    report!(out, node, "Message Batches do not support {what}")
}

examples! {
    fails: [json!({ "requests": [{ "custom_id": "a", "params": request(json!({ "stream": true })) }] })],
    passes: [json!({ "requests": [{ "custom_id": "a", "params": declaring([search_tool()]) }] })],
}
