use crate::catalog::BetaStatus;
use crate::rules::prelude::*;

rule! {
    code: "beta-obsolete",
    level: Info,
    summary: "A beta value is obsolete or superseded",
    why: "Its feature is stable or has a newer value. Old values can be withdrawn, and clouds may refuse them.",
    help: "Remove it, or move to the newer value.",
    sources: [Sdk],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for &(name, node) in &conversation.envelope.betas {
        let Some((node, beta)) = node.zip(catalog::beta(name)) else { continue };
        match beta.status {
            BetaStatus::Superseded(newer) => report!(out, node, "the beta `{name}` is superseded by `{newer}`"),
            BetaStatus::Obsolete | BetaStatus::Unneeded => report!(out, node, "the beta `{name}` is no longer needed"),
            BetaStatus::Current | BetaStatus::OtherEndpoint => continue,
        }
        .about(name);
    }
}

examples! {
    fails: [
        request(json!({ "betas": ["files-api-2025-04-14"], "tools": [code_tool()] })),
        request(json!({ "betas": ["mcp-client-2025-04-04"] })),
    ],
    passes: [request(json!({ "betas": [], "tools": [code_tool()] }))],
}
