use super::each_model;
use crate::catalog::Lifecycle;
use crate::rules::prelude::*;

rule! {
    code: "model-deprecated",
    level: Info,
    summary: "The model is due to be retired",
    why: "It works until its end of life. After that date every request fails.",
    help: "Plan the move to a current model.",
    sources: [Deprecations, Sdk],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    each_model(conversation, &mut |node, id, model| {
        if let Some(Lifecycle::Deprecated(date)) = model.map(|model| model.lifecycle) {
            report!(out, node, "`{id}` reaches its end of life on {date}").about(id);
        }
    });
}

examples! {
    fails: [request(json!({ "model": "claude-opus-4-5" }))],
    passes: [request(json!({ "model": "claude-opus-5" }))],
}
