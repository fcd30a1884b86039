use super::walk::Walk;
use crate::rules::prelude::*;

rule! {
    code: "tool-type-unknown",
    level: Gap,
    summary: "A tool's type may be newer than the catalog",
    why: "Its fields, its beta header and the models that take it are not checked.",
    help: "Check it against the tool reference, or update turnlint.",
    sources: [ToolReference],
    check: Elsewhere,
}

pub(super) fn report(walk: &mut Walk, tag: Node) {
    walk.report(&RULE, tag, format_args!("the tool type `{tag}` is not in the catalog")).about(tag.raw());
}

examples! {
    fails: [
        declaring([json!({ "type": "web_search_20270401", "name": "web_search" })]),
        declaring([json!({ "type": "maps_20270401", "name": "maps" })]),
    ],
    passes: [declaring([tool("web_search_20260318")])],
}
