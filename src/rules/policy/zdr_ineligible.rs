use super::{eligibility_unknown, hipaa_ineligible};
use crate::catalog::retention::{self, Arrangement, Eligible, Retention};
use crate::plan::uses::{self, Use};
use crate::rules::prelude::*;

rule! {
    code: "zdr-ineligible",
    level: Error,
    basis: Policy,
    summary: "Under `zdr`, something is used that keeps data",
    why: "The API lets a zero-data-retention organization use such a feature without a word, and keeps the data. \
          Only a model that needs retention is refused. Failing it is turnlint's policy.",
    help: "Remove it, or send this work under a plan without `zdr`.",
    sources: [Retention],
    api_errors: ["must have data retention enabled"],
    check: Governed(check),
}

/// Serves both arrangements.
fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    if !policy.plan.has_arrangement() {
        return;
    }
    for Use { node, name, feature } in uses::of(&policy.plan, conversation) {
        for arrangement in Arrangement::ALL.into_iter().filter(|&it| policy.plan.requires(it)) {
            let (rule, verdict) = match (feature.under(arrangement), arrangement) {
                (Eligible::No, Arrangement::Zdr) => (&RULE, "is not"),
                (Eligible::No, Arrangement::Hipaa) => (&hipaa_ineligible::RULE, "is not"),
                (Eligible::Unknown, _) => (&eligibility_unknown::RULE, "is not known to be"),
                _ => continue,
            };
            let (label, colon) = (feature.label, if feature.kept.is_empty() { "" } else { ": " });
            let out = &mut out.under(rule);
            let finding = report!(
                out,
                node,
                "`{name}` ({label}) {verdict} eligible for {}{colon}{}",
                arrangement.label(),
                feature.kept
            );
            finding.source(feature.source).about(name);
            if let Some(remedy) = remedy(feature, arrangement) {
                finding.help(remedy);
            }
        }
    }
}

fn remedy(feature: &Retention, arrangement: Arrangement) -> Option<&'static str> {
    let is_any = |rows: &[&Retention]| rows.iter().any(|row| row.is(feature));
    if is_any(&[&retention::FILTERING, &retention::MIXED_CALLERS]) {
        Some("Set `allowed_callers` to `[\"direct\"]`, which turns dynamic filtering off.")
    } else if is_any(&[&retention::COVERED_MODEL, &retention::OPUS_5_6, &retention::UNSETTLED_MODEL]) {
        let remedy = "Use another model or, if Anthropic has cleared this one, list it in `zdr_authorized_models`.";
        (arrangement == Arrangement::Zdr).then_some(remedy)
    } else {
        None
    }
}

examples! {
    fails: [
        plan([tool("web_search_20260209")], json!({ "zdr": true })),
        plan([search_tool()], json!({ "zdr": true, "models": ["claude-fable-5"] })),
        governed(json!({ "zdr": true }), [declaring([code_tool()])]),
    ],
    passes: [
        plan([with(tool("web_search_20260209"), json!({ "allowed_callers": ["direct"] }))], json!({ "zdr": true })),
        plan([search_tool()], json!({
            "zdr": true, "models": ["claude-fable-5"], "zdr_authorized_models": ["claude-fable-5"],
        })),
    ],
}
