use super::{Need, strictest};
use crate::rules::prelude::*;
use crate::suggest::listed;

rule! {
    code: "headers-unknown",
    level: Info,
    summary: "The verdict turns on headers that the input does not show",
    why: "A bare body does not tell which betas or API version were sent, and many recorders drop those headers.",
    help: "Add `betas` to the body, keep the request's headers, or set the `betas` and `apiVersion` options.",
    sources: [BetaHeaders, Versioning],
    check: Elsewhere,
}

pub(super) fn check(conversation: &Conversation, unmet: &[Need], out: &mut Reporter) {
    let Conversation { body, envelope, .. } = conversation;
    if let Some(first) = unmet.first().filter(|_| !envelope.headers_known) {
        let values = listed(&mut strictest(unmet).map(|need| need.beta[0]), "and");
        report!(out, first.node, "this request needs the beta {values}, and its headers are not shown").about("");
    } else if let Some(setting) = body.temperature.or(body.top_p).or(body.top_k)
        && envelope.api_version.is_none()
        && body.anthropic_version.is_none()
        && conversation.reply.is_none()
    {
        report!(out, setting, "API version 2026-10-21 refuses sampling settings, and the version is not shown")
            .about("");
    }
}

examples! {
    fails: [
        declaring([with(tool("advisor_20260301"), json!({ "model": "claude-opus-5" }))]),
        request(json!({ "temperature": 0.2 })),
    ],
    passes: [declaring([search_tool()]), request(json!({ "betas": ["message-threads-2026-08-12"], "thread": { "type": "create" } }))],
}
