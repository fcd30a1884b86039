use crate::rules::pairing::filtering_note;
use crate::rules::prelude::*;

rule! {
    code: "waiting-tool-undeclared",
    level: Error,
    summary: "A server call is waiting to run, but its tool is no longer declared",
    why: "The API runs a paused or deferred call at the start of the next request, and refuses the request if the tool \
          is gone. Usual cause: `tools` is rebuilt for each step, or left out when results are sent.",
    help: "Send the same `tools` as in the request that made the call.",
    sources: [ServerTools, Advisor],
    api_errors: ["but no * tool was provided"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools;
    for call in conversation.server_calls().filter(|call| call.resumes && tools.are_known) {
        let is_declared = match call.family() {
            Some(ToolFamily::CodeExecution) => tools.run_code(),
            Some(ToolFamily::Mcp) => {
                call.block.node.str("server_name").is_none_or(|name| conversation.may_have_mcp_server(name))
            }
            // A tool under a wrong name has an issue of its own.
            Some(family) => {
                tools.of(family).any(|tool| !tool.withdrawn && tool.version.and_then(|it| it.name) == Some(call.name()))
            }
            None => true,
        };
        if !is_declared {
            let (name, id, note) = (call.name(), call.id, filtering_note(conversation, Some(call)));
            let finding = report!(
                out,
                call.block.node,
                "the `{name}` call `{id}` waits to run, but its tool is not declared{note}"
            );
            finding.fix(Unsafe, "Remove the call, which cannot resume").remove(call.block.node);
            if let Some(declared) = conversation.body.tools {
                finding.related(declared, "the tools of this request");
            }
        }
    }
}

examples! {
    fails: [
        chat([client_tool()], [assistant([search_call("srvtoolu_1"), client_call("toolu_1")]), user([client_result("toolu_1")])]),
        chat([client_tool()], [assistant([search_call("srvtoolu_1")])]),
    ],
    passes: [
        chat([client_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1")]), user("Thanks.")]),
        chat([tool("web_search_20260209")], [assistant([code_call("srvtoolu_1")])]),
    ],
}
