use crate::rules::prelude::*;

rule! {
    code: "response-unusable",
    level: Info,
    summary: "A response has status 200, but is no answer",
    why: "After `schema_enforcement_failed` the output misses its schema. A `refusal` can stop anywhere, even inside a call.",
    help: "Check `stop_reason` before you use the content. Discard this response and run none of its calls.",
    sources: [StopReasons, Sdk],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some((reply, reason)) = conversation.reply.and_then(|reply| Some((reply, reply.stop_reason?))) else { return };
    if reason.is("schema_enforcement_failed") {
        report!(out, reason, "the output missed the format or a strict tool's schema");
    } else if reason.is("refusal") {
        let category = reply.node.at(&["stop_details", "category"]).map(|category| format!(" (`{category}`)"));
        report!(out, reason, "the model refused{}", category.unwrap_or_default());
    }
}

examples! {
    fails: [
        response([text("{\"fare\":")], "schema_enforcement_failed"),
        with(response(json!([]), "refusal"), json!({ "stop_details": { "type": "refusal", "category": "cyber" } })),
    ],
    passes: [response([text("At 07:15.")], "end_turn")],
}
