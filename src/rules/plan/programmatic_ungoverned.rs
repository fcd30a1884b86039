use super::requirement::{first_tool, is_not_false, unmet};
use crate::rules::prelude::*;

rule! {
    code: "programmatic-ungoverned",
    level: Error,
    basis: Policy,
    summary: "A plan lets code call a tool, with no loop owner, sandbox kind or validation of results",
    why: "Results reach the model's code as strings that it may interpret, and someone must own the loop's order, \
          retries and budgets. turnlint's policy has the plan say so.",
    help: "State `loop_owner`, `sandbox` and `results_validated` under `governance.programmatic`.",
    sources: [Programmatic],
    check: Governed(check),
}

/// Each key, with what to set it to.
const KEYS: [(&str, &str); 3] = [
    ("loop_owner", "the team or service that owns the agent loop"),
    ("sandbox", "`anthropic-managed`, `self-managed` or `direct`"),
    ("results_validated", "`true`, once results are validated before code reads them"),
];

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let Some(tool) = first_tool(conversation, |tool| tool.is_programmatic_client()) else { return };
    let is_safe = |value: Node| is_not_false(value) && !value.is_blank();
    for (key, value) in KEYS {
        if let Some(place) = unmet(policy, tool.node, &["programmatic", key], &is_safe) {
            report!(out, place, "code may call `{}`, so the plan needs `programmatic.{key}`", tool.label())
                .help(format!("Set it to {value}."));
        }
    }
}

examples! {
    fails: [
        plan([code_tool(), programmatic_tool()], json!({ "programmatic": null })),
        plan([code_tool(), programmatic_tool()], json!({ "programmatic": { "loop_owner": "fares", "sandbox": "direct", "results_validated": false } })),
    ],
    passes: [plan([code_tool()], json!({ "programmatic": null }))],
}
