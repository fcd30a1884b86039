use crate::rules::prelude::*;

rule! {
    code: "plan-version-unknown",
    level: Error,
    basis: Policy,
    summary: "A plan or trace has a `schema_version` that this release does not know",
    why: "A later format may hold policies that this release would miss, so turnlint does not guess.",
    help: "Use `1` for a plan and `\"1.0\"` for a trace, or update turnlint.",
    sources: [],
    check: Elsewhere,
}

pub(super) fn report(version: Node, out: &mut Reporter) {
    report!(out, version, "`schema_version` `{version}` is not known here");
}

examples! {
    fails: [
        with(plan([search_tool()], json!({})), json!({ "schema_version": 2 })),
        json!({ "schema_version": "2.0", "exchanges": [unanswered(request(json!({})))] }),
    ],
    passes: [plan([search_tool()], json!({}))],
}
