use super::{each_model, model_id_misspelt};
use crate::catalog::Platform;
use crate::rules::prelude::*;

rule! {
    code: "model-unknown",
    level: Gap,
    summary: "The model is not in the catalog",
    why: "It may be newer, or a gateway's or a deployment's own name. Nothing that depends on the model is checked.",
    help: "Check the id, or update turnlint.",
    sources: [Sdk],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let is_direct = conversation.envelope.platform == Some(Platform::ClaudeApi);
    each_model(conversation, &mut |node, id, model| match model {
        Some(model) if is_direct && id != model.id && super::is_cloud_id(id) => {
            model_id_misspelt::explains(conversation, node, id, out);
        }
        None if !model_id_misspelt::explains(conversation, node, id, out) => {
            report!(out, node, "the model `{id}` is not in the catalog, so what it supports is not checked").about(id);
        }
        _ => {}
    });
}

examples! {
    fails: [request(json!({ "model": "claude-opus-6" }))],
    passes: [request(json!({ "model": "global.anthropic.claude-opus-5" }))],
}
