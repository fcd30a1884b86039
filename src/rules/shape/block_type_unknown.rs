use super::walk::Walk;
use crate::rules::prelude::*;

rule! {
    code: "block-type-unknown",
    level: Gap,
    summary: "A block's type may be newer than the catalog",
    why: "Nothing in the block is checked, and calls in its turn are not judged unanswered.",
    help: "Check it against the API reference, or update turnlint.",
    sources: [Versioning],
    check: Elsewhere,
}

pub(super) fn report(walk: &mut Walk, tag: Node) {
    walk.report(&RULE, tag, format_args!("the block type `{tag}` is not in the catalog")).about(tag.raw());
}

examples! {
    fails: [request(json!({ "messages": [user([json!({ "type": "audio", "source": {} })])] }))],
    passes: [request(json!({ "messages": [user([text("Hello")])] }))],
}
