use super::walk::Walk;
use crate::rules::prelude::*;

rule! {
    code: "text-empty",
    level: Error,
    summary: "A text block is empty",
    why: "The API refuses it. A stream can open a text block and put nothing in it; once that is stored, every later \
          request fails.",
    help: "Drop the block.",
    sources: [ApiRef, Reports],
    api_errors: ["text content blocks must be non-empty", "cache_control cannot be set for empty text blocks"],
    check: Elsewhere,
}

#[cold]
pub(super) fn report(walk: &mut Walk, text: Node) {
    if !walk.in_reply && walk.output.is_none() {
        let finding = walk.report(&RULE, text, format_args!("this text block is empty"));
        finding.fix(Safe, "Remove the empty block").remove(text.parent().unwrap_or(text));
    }
}

examples! {
    fails: [chat([client_tool()], [assistant([text(""), client_call("toolu_1")]), user([client_result("toolu_1")])])],
    passes: [
        chat([client_tool()], [assistant([client_call("toolu_1")]), user([client_result("toolu_1")])]),
        response([text("")], "end_turn"),
    ],
}
