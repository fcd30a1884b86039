use super::requirement::{first_tool, lists, runs_code, unmet};
use crate::catalog::retention::Arrangement;
use crate::rules::prelude::*;

rule! {
    code: "retention-not-accepted",
    level: Error,
    basis: Policy,
    summary: "A tool keeps data in a way that the plan has not accepted",
    why: "The API keeps this data without a word. turnlint's policy has someone accept it by name.",
    help: "If that is acceptable, add the word to `governance.retention_accepted`. If not, remove the tool.",
    sources: [Retention],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let is_zdr = policy.plan.requires(Arrangement::Zdr);
    let kinds = [
        ("container", first_tool(conversation, runs_code), "runs code in a container that is kept for up to 30 days"),
        ("files", conversation.tools.of(ToolFamily::CodeExecution).next(), "writes files that stay until deleted"),
        (
            "publishers",
            first_tool(conversation, |tool| tool.is_web()).filter(|_| is_zdr),
            "reaches sites that ZDR does not cover",
        ),
    ];
    for (word, tool, effect) in kinds {
        // Where an arrangement rules code out, accepting its retention would not help.
        let Some(tool) = tool.filter(|_| word == "publishers" || !policy.plan.has_arrangement()) else { continue };
        if let Some(place) = unmet(policy, tool.node, &["retention_accepted"], &|accepted| lists(accepted, word)) {
            report!(out, place, "`{}` {effect}, and `retention_accepted` lacks `{word}`", tool.label());
        }
    }
}

examples! {
    fails: [
        plan([code_tool()], json!({ "retention_accepted": ["container"] })),
        plan([tool("web_search_20260209")], json!({ "retention_accepted": null })),
        plan([search_tool()], json!({ "zdr": true, "retention_accepted": [] })),
    ],
    passes: [plan([search_tool()], json!({ "retention_accepted": null }))],
}
