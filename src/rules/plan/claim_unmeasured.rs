use super::walk::is_misspelt;
use crate::rules::prelude::*;

rule! {
    code: "claim-unmeasured",
    level: Error,
    basis: Policy,
    summary: "A claim promises token savings with no measurement",
    why: "Savings depend on the workload and can be negative, so turnlint's policy asks how they were measured.",
    help: "Describe the measurement under `measurement`, or remove the claim.",
    sources: [Programmatic],
    check: Plan(check),
}

fn check(plan: &Plan, _: &Conversation, out: &mut Reporter) {
    for claim in plan.listed("claims").filter(|claim| claim.str("claim") == Some("saves-tokens")) {
        if claim.member("measurement").map_or(!is_misspelt(claim, "measurement"), Node::is_blank) {
            report!(out, claim, "this claim of token savings has no `measurement`");
        }
    }
}

examples! {
    fails: [
        plan([code_tool(), programmatic_tool()], json!({ "claims": [{ "claim": "saves-tokens", "source": "PROGRAMMATIC" }] })),
    ],
    passes: [
        plan([code_tool(), programmatic_tool()], json!({
            "claims": [{ "claim": "saves-tokens", "source": "PROGRAMMATIC", "measurement": "replay of 200 orders" }],
        })),
    ],
}
