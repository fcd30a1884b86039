use super::plan_field_invalid::expectation;
use crate::catalog::shapes::Field;
use crate::rules::prelude::*;

rule! {
    code: "plan-field-missing",
    level: Error,
    basis: Policy,
    summary: "A plan leaves out a key that every plan must have",
    why: "turnlint's policy assumes nothing: a plan states `zdr` and `hipaa` even when they are false.",
    help: "Add the key.",
    sources: [],
    check: Elsewhere,
}

pub(super) fn report(owner: Node, field: &Field, out: &mut Reporter) {
    let (name, expected) = (field.name, expectation(field.ty));
    let help = format!("Set `{name}` to {expected}. {}", field.doc);
    report!(out, owner.key().unwrap_or(owner), "the plan does not state `{name}`").help(help.trim_ascii_end());
}

examples! {
    fails: [
        plan([search_tool()], json!({ "hipaa": null })),
        with(plan([search_tool()], json!({})), json!({ "governance": null })),
    ],
    passes: [plan([search_tool()], json!({}))],
}
