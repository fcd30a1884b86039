use crate::rules::prelude::*;

rule! {
    code: "limit-above-plan",
    level: Error,
    basis: Policy,
    summary: "A tool's limit is higher than in its plan, or gone",
    why: "Without a limit the API applies none. By turnlint's policy traffic may lower a plan's limits, and never \
          raise them.",
    help: "Send the plan's limit, or a lower one.",
    sources: [],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    for (tool, planned) in policy.pairs(conversation) {
        for key in ["max_uses", "max_content_tokens", "max_tokens", "max_characters", "max_wait_seconds"] {
            let Some(bound) = planned.node.get(key) else { continue };
            let (name, limit) = (tool.label(), tool.node.get(key));
            match limit.filter(|limit| limit.as_thousandths().is_some()) {
                None => _ = report!(out, tool.node, "`{name}` has no `{key}`, and the plan has {bound}"),
                Some(limit) if limit.as_thousandths() > bound.as_thousandths() => {
                    report!(out, limit, "`{name}` has `{key}` {limit}, and the plan has {bound}");
                }
                Some(_) => {}
            }
        }
    }
}

examples! {
    fails: [
        held(
            plan([with(search_tool(), json!({ "max_uses": 3 }))], json!({})),
            [declaring([with(search_tool(), json!({ "max_uses": 4 }))])],
        ),
        held(
            plan([with(search_tool(), json!({ "max_uses": 3 }))], json!({})),
            [declaring([search_tool()])],
        ),
    ],
    passes: [
        held(
            plan([with(search_tool(), json!({ "max_uses": 3 }))], json!({})),
            [declaring([with(search_tool(), json!({ "max_uses": 2 }))])],
        ),
    ],
}
