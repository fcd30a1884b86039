use crate::rules::prelude::*;

rule! {
    code: "callers-wider-than-plan",
    level: Error,
    basis: Policy,
    summary: "A tool has a caller that its plan does not give it",
    why: "A code caller brings a container, and a direct caller bypasses the code. By turnlint's policy traffic \
          adds neither.",
    help: "Send the plan's `allowed_callers`. Left out, it means code on the newer web tools and `direct` on all \
           others.",
    sources: [Programmatic, ServerTools],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    // Another version has other defaults, and is reported as that.
    let is_same_version = |(tool, planned): &(&Tool, &Tool)| !tool.is_web() || tool.node.tag() == planned.node.tag();
    for (tool, planned) in policy.pairs(conversation).into_iter().filter(is_same_version) {
        let caller = match (tool.from_code && !planned.from_code, tool.direct && !planned.direct) {
            (true, _) => "code",
            // A web tool that is only called directly does less: it runs no code.
            (_, true) if !tool.is_web() || tool.from_code => "the model itself",
            _ => continue,
        };
        let node = tool.allowed_callers.unwrap_or(tool.node);
        report!(out, node, "{caller} may call `{}`, which the plan does not allow", tool.label());
    }
}

examples! {
    fails: [held(plan([code_tool(), client_tool()], json!({})), [declaring([code_tool(), programmatic_tool()])])],
    passes: [
        held(plan([code_tool(), programmatic_tool()], json!({})), [declaring([code_tool(), programmatic_tool()])]),
    ],
}
