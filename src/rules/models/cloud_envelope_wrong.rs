use crate::catalog::{API_VERSIONS, Platform};
use crate::rules::prelude::*;

rule! {
    code: "cloud-envelope-wrong",
    level: Warning,
    summary: "The request is not wrapped as its platform expects",
    why: "Bedrock's InvokeModel and Vertex take the model from the URL and `anthropic_version` from the body. The Claude \
          API takes `model` in the body, and the version and betas as headers.",
    help: "Use the platform's own SDK client, which moves these fields.",
    sources: [Bedrock, Vertex, Versioning],
    api_errors: ["anthropic_version: Field required", "model: Extra inputs are not permitted", "anthropic_version: Extra inputs", "anthropic_beta: Extra inputs"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Conversation { body, envelope, .. } = conversation;
    let Some((platform, root)) = envelope.platform.zip(body.node) else { return };
    let who = platform.label();
    match platform {
        Platform::Bedrock | Platform::Vertex if names_model_in_url(conversation) => {
            if body.anthropic_version.is_none() {
                report!(out, root, "{who} needs `anthropic_version` in the body").level(Level::Error);
            } else if let Some(model) = body.model {
                report!(out, model, "{who} takes the model from the URL, not from the body");
            }
        }
        Platform::Bedrock | Platform::Vertex | Platform::GoogleAnthropic => {}
        _ => {
            if let Some(field) = body.anthropic_version.or(body.anthropic_beta) {
                report!(out, field, "{who} takes the version and betas as headers, not in the body");
            }
        }
    }
    let Some((model, node)) = envelope.model.zip(envelope.model_node) else { return };
    if platform == Platform::Bedrock && model.generation < 47 && conversation.has_newest_version() {
        report!(out, node, "on Bedrock, API version {} needs a 4.7 or later model", API_VERSIONS[0]);
    } else if platform == Platform::FoundryAzure && model.id == "claude-opus-5-6" {
        report!(out, node, "on Foundry, this model needs a deployment hosted on Anthropic")
            .source(catalog::Source::Opus56);
    }
}

fn names_model_in_url(conversation: &Conversation) -> bool {
    let url = conversation.envelope.url.and_then(Node::as_str).unwrap_or_default();
    !conversation.envelope.counts_tokens && (url.contains("/invoke") || url.contains("awPredict"))
}

examples! {
    fails: [
        json!({ "request": {
            "url": "https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-opus-5/invoke",
            "body": request(json!({ "model": null })),
        } }),
        json!({ "request": {
            "url": "https://api.anthropic.com/v1/messages",
            "body": request(json!({ "anthropic_version": "bedrock-2023-05-31" })),
        } }),
    ],
    passes: [json!({ "request": {
        "url": "https://bedrock-runtime.us-east-1.amazonaws.com/model/anthropic.claude-opus-5/invoke",
        "body": request(json!({ "model": null, "anthropic_version": "bedrock-2023-05-31" })),
    } })],
}
