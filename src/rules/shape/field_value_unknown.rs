use super::naming::value_name;
use super::walk::Walk;
use crate::rules::prelude::*;

rule! {
    code: "field-value-unknown",
    level: Gap,
    summary: "A value may be newer than the catalog",
    why: "The API adds values without a new API version, so one that is not listed proves nothing.",
    help: "Check it against the API reference, or update turnlint.",
    sources: [Versioning],
    check: Elsewhere,
}

pub(super) fn report(walk: &mut Walk, node: Node) {
    let name = value_name(node);
    let message = format_args!("{name} is `{node}`, which is not in the catalog");
    walk.report(&RULE, node, message).about(node.raw());
}

pub(super) fn check_stop_reason(walk: &mut Walk, reason: Option<Node>) {
    if let Some(reason) = reason.filter(|node| node.as_str().is_some_and(|name| catalog::stop_reason(name).is_none())) {
        report(walk, reason);
    }
}

examples! {
    fails: [
        response([text("At 07:15.")], "handed_over"),
        server_error("srvtoolu_1", "web_fetch_tool_result", "paywalled"),
    ],
    passes: [response([text("At 07:15.")], "end_turn")],
}
