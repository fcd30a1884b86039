use super::is_cloud_id;
use crate::catalog::{MODELS, Platform};
use crate::rules::prelude::*;

rule! {
    code: "model-id-misspelt",
    level: Warning,
    summary: "A known model's id is not spelt as the Claude API spells it",
    why: "Ids have hyphens, not dots. From 4.6 on they have no date, and no current one ends in `-latest`. A gateway may \
          take other spellings; the API answers 404.",
    help: "Use the API's own id.",
    sources: [Sdk, ApiRef],
    api_errors: ["not_found_error*model:"],
    check: Elsewhere,
}

/// Reports the id if it is a known model's in another spelling, and says whether it did.
pub(super) fn explains(conversation: &Conversation, node: Node, id: &str, out: &mut Reporter) -> bool {
    let envelope = &conversation.envelope;
    let is_direct = envelope.platform == Some(Platform::ClaudeApi);
    let may_be_direct = is_direct || envelope.platform.is_none() && envelope.url.is_none() && !is_cloud_id(id);
    let meant = if may_be_direct && conversation.reply.is_none() { meant_by(id) } else { None };
    if let Some(meant) = meant {
        report!(out.under(&RULE), node, "`{node}` is no model id of the Claude API; did you mean `{meant}`?")
            .about(id)
            .fix(Unsafe, "Use the id that was likely meant")
            .replace_text(node, meant);
    }
    meant.is_some()
}

fn meant_by(id: &str) -> Option<&'static str> {
    let plain: String =
        id.chars().map(|it| if matches!(it, '.' | '_' | ' ' | '@') { '-' } else { it.to_ascii_lowercase() }).collect();
    let name = &plain[plain.find("claude-")?..];
    let is_decoration =
        |rest: &str| matches!(rest, "" | "-latest") || rest.starts_with("-20") || rest.starts_with("-v");
    let current = MODELS.iter().filter(|model| !model.is_retired());
    current.map(|model| model.id).find(|known| name.strip_prefix(known).is_some_and(is_decoration))
}

examples! {
    fails: [
        request(json!({ "model": "claude-sonnet-4.6" })),
        request(json!({ "model": "claude-sonnet-4-6-20260217" })),
        json!({ "request": { "url": "https://api.anthropic.com/v1/messages", "body": request(json!({ "model": "us.anthropic.claude-opus-5" })) } }),
    ],
    passes: [
        request(json!({ "model": "claude-opus-5-7" })),
        json!({ "request": { "url": "https://gateway.example/v1/messages", "body": request(json!({ "model": "anthropic/claude-sonnet-4.6" })) } }),
    ],
}
