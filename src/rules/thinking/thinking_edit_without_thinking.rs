use crate::rules::prelude::*;

rule! {
    code: "thinking-edit-without-thinking",
    level: Error,
    summary: "A context edit clears thinking, but thinking is off",
    why: "`clear_thinking_20251015` needs thinking to be on. Gateways that strip `thinking` often leave the edit behind.",
    help: "Remove the edit, or turn thinking on.",
    sources: [Reports],
    api_errors: ["strategy requires `thinking` to be enabled"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Conversation { body, envelope, .. } = conversation;
    let mut edits = body.context_management.into_iter().flat_map(|management| management.list("edits"));
    let Some(edit) = edits.find(|edit| edit.tag() == Some("clear_thinking_20251015")) else { return };
    // Later models think unless they are told not to.
    let is_off_by_default = envelope.model.is_some_and(|model| model.generation < 50);
    let is_left_out = conversation.is_whole_request() && !body.is_partial();
    if body.thinking.map_or(is_off_by_default && is_left_out, |thinking| thinking.tag() == Some("disabled")) {
        report!(out, edit, "this edit needs thinking, which is off");
    }
}

examples! {
    fails: [request(json!({ "context_management": { "edits": [{ "type": "clear_thinking_20251015" }] } }))],
    passes: [request(json!({
        "thinking": { "type": "adaptive" },
        "context_management": { "edits": [{ "type": "clear_thinking_20251015" }] },
    }))],
}
