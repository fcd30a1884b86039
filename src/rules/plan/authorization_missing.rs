use super::requirement::unmet;
use crate::rules::prelude::*;

rule! {
    code: "authorization-missing",
    level: Error,
    basis: Policy,
    summary: "A plan does not say how a tool that code may call is authorized",
    why: "The model's code chooses the input, and `allowed_callers` is no access control. turnlint's policy needs \
          a check in the tool.",
    help: "Authorize each call in the tool itself, and map its name to `in-tool` under `governance.authorization`.",
    sources: [Programmatic],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    for tool in conversation.tools.all.iter().filter(|tool| tool.is_programmatic_client()) {
        let name = tool.label();
        let is_stated = |by_tool: Node| !by_tool.is_object() || by_tool.member(name).is_some();
        if let Some(place) = unmet(policy, tool.node, &["authorization"], &is_stated) {
            report!(out, place, "code may call `{name}`, and the plan does not say how it is authorized");
        }
    }
}

examples! {
    fails: [
        plan([code_tool(), programmatic_tool()], json!({ "authorization": null })),
        plan([code_tool(), programmatic_tool()], json!({ "authorization": { "get_fares": "in-tool" } })),
    ],
    passes: [plan([code_tool(), client_tool()], json!({ "authorization": null }))],
}
