use super::walk::Walk;
use crate::catalog::shapes::Pattern;
use crate::rules::prelude::*;

rule! {
    code: "call-id-malformed",
    level: Error,
    summary: "A call's id does not match the API's pattern",
    why: "The id usually comes from another provider or a gateway. Server calls have ids that start with `srvtoolu_`; \
          client calls take letters, digits, `_` and `-`.",
    help: "Rewrite the id in the call and in its result alike.",
    sources: [ApiRef, ServerTools],
    api_errors: ["id: String should match pattern"],
    check: Elsewhere,
}

#[cold]
pub(super) fn report(walk: &mut Walk, id: Node, pattern: Pattern) {
    let is_server = pattern == Pattern::ServerCallId;
    let kind = if is_server { "server call" } else { "call" };
    let message = format_args!("the {kind} id `{id}` does not match `{}`", pattern.regex());
    let finding = walk.report(&RULE, id, message).about(id.raw());
    if is_server {
        finding.help("Keep the `srvtoolu_` id that the API gave. Send another provider's search as text.");
    }
}

examples! {
    fails: [
        chat([client_tool()], [assistant([client_call("functions.get_fare:0")]), user([client_result("functions.get_fare:0")])]),
        chat([search_tool()], [assistant([search_call("ws_1"), search_result("ws_1")]), ask()]),
        search_result("toolu_..."),
    ],
    passes: [
        chat([client_tool()], [assistant([client_call("call_a-1")]), user([client_result("call_a-1")])]),
        search_result("srvtoolu_01..."),
    ],
}
