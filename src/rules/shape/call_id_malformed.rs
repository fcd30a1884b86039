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
    let conversation = walk.conversation;
    let finding = walk.report(&RULE, id, message).about(id.raw());
    if is_server {
        finding.help("Keep the `srvtoolu_` id that the API gave. Send another provider's search as text.");
    }
    if let Some(call) =
        conversation.block_holding(id).and_then(|block| conversation.call_at(block)).filter(|call| call.id_node() == id)
    {
        // The digest keeps apart ids that differ only in what is replaced.
        let plain: String = call.id.chars().map(|it| if it.is_ascii_alphanumeric() { it } else { '_' }).collect();
        let (prefix, grade) = if is_server { ("srvtoolu_", Unsafe) } else { ("", Safe) };
        let new = format!("{prefix}{}_{:x}", plain.trim_start_matches(prefix), id.digest() as u32);
        finding.fix(grade, "Rewrite the id on the call and its result").rename_call(conversation, call, &new);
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
