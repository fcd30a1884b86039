use crate::rules::prelude::*;

rule! {
    code: "claim-unverified",
    level: Gap,
    basis: Policy,
    summary: "turnlint cannot check a claim",
    why: "Free text is not compared with any source, and some facts the sources dispute.",
    help: "Have a reviewer read it against the source that it cites.",
    sources: [],
    check: Plan(check),
}

fn check(plan: &Plan, _: &Conversation, out: &mut Reporter) {
    for claim in plan.listed("claims") {
        if claim.str("claim") == Some("other") || claim.get("text").is_some() {
            report!(out, claim, "this claim's free text was not checked against its source");
        } else if plan.is_trace {
            report!(out, claim, "a claim is checked against a plan's request, and a trace's governance has none");
        }
    }
}

examples! {
    fails: [
        plan([search_tool()], json!({ "claims": [{ "claim": "other", "text": "Results are fresh.", "source": "WEB-SEARCH" }] })),
    ],
    passes: [plan([search_tool()], json!({ "claims": [{ "claim": "hipaa-eligible", "source": "RETENTION" }] }))],
}
