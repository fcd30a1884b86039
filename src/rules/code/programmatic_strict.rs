use crate::rules::prelude::*;

rule! {
    code: "programmatic-strict",
    level: Warning,
    summary: "A strict tool is used with programmatic calling",
    why: "The docs call the pair unsupported and name no refusal. In a plan it is an error by turnlint's policy, and so is \
          a strict tool beside another that code may call, since no source says whether the limit is per tool.",
    help: "Remove `strict`, or the code caller.",
    sources: [Programmatic],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools.all;
    let is_plan_with_code = conversation.is_plan() && tools.iter().any(|tool| tool.from_code && !tool.is_server());
    for tool in tools
        .iter()
        .filter(|tool| tool.strict && (is_plan_with_code || tool.from_code && tool.allowed_callers.is_some()))
    {
        let node = tool.node.get("strict").unwrap_or(tool.node);
        report!(out, node, "`{}` is strict, which programmatic calling does not support", tool.label())
            .level(advisory(conversation));
    }
}

examples! {
    fails: [with(programmatic_tool(), json!({ "strict": true, "input_schema": { "type": "object", "additionalProperties": false } }))],
    passes: [with(client_tool(), json!({ "strict": true, "input_schema": { "type": "object", "additionalProperties": false } }))],
}
