use crate::rules::prelude::*;
use crate::suggest::near_miss;

rule! {
    code: "beta-unlisted",
    level: Info,
    summary: "A beta value is in no published list",
    why: "The API refuses a value that it does not know or that the organization may not use. Its lists are not \
          complete, so the value may still work.",
    help: "Remove it unless a feature that you use asks for it.",
    sources: [BetaHeaders, Sdk],
    api_errors: ["Unexpected value(s) * for the anthropic-beta header", "invalid beta flag"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for &(name, node) in &conversation.envelope.betas {
        let Some(node) = node.filter(|_| catalog::beta(name).is_none()) else { continue };
        let finding = report!(out, node, "the beta `{name}` is in no published list").about(name);
        if let Some(meant) = near_miss(name, &mut catalog::BETAS.iter().map(|beta| beta.name)) {
            finding.help(format!("Did you mean `{meant}`?"));
        }
    }
}

examples! {
    fails: [request(json!({ "betas": ["web-search-2025-03-05"] }))],
    passes: [request(json!({ "betas": ["interleaved-thinking-2025-05-14"] }))],
}
