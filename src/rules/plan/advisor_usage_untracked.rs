use super::requirement::{lists, unmet};
use crate::rules::prelude::*;

rule! {
    code: "advisor-usage-untracked",
    level: Error,
    basis: Policy,
    summary: "A plan with the advisor does not track `usage.iterations`",
    why: "The advisor's tokens are billed at its own model's rates and are missing from the top-level `usage`. \
          turnlint's policy has them recorded.",
    help: "Record `usage.iterations`, and add it to `governance.usage_tracking`.",
    sources: [Advisor],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let Some(advisor) = conversation.tools.of(ToolFamily::Advisor).next() else { return };
    if let Some(place) = unmet(policy, advisor.node, &["usage_tracking"], &|fields| lists(fields, "usage.iterations")) {
        report!(out, place, "the request has the advisor, and `usage_tracking` lacks `usage.iterations`");
    }
}

examples! {
    fails: [plan([advisor_tool("claude-opus-5")], json!({ "usage_tracking": ["usage.output_tokens"] }))],
    passes: [plan([advisor_tool("claude-opus-5")], json!({ "usage_tracking": ["usage.iterations"] }))],
}
