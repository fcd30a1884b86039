use crate::rules::prelude::*;

rule! {
    code: "skills-without-code",
    level: Error,
    summary: "`container.skills` is set without the code execution tool",
    why: "Skills are files in the container, which the model can use only through code execution.",
    help: "Add a code execution tool to `tools`.",
    sources: [Skills],
    api_errors: ["Skills * require* code_execution"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let skills =
        conversation.body.container.and_then(|container| container.get("skills")).filter(|skills| !skills.is_empty());
    if let Some(skills) = skills.filter(|_| conversation.tools.are_known && !conversation.tools.run_code()) {
        report!(out, skills, "skills need the code execution tool, which is not declared");
    }
}

examples! {
    fails: [request(json!({ "container": { "skills": [{ "type": "anthropic", "skill_id": "xlsx" }] } }))],
    passes: [request(json!({ "container": { "skills": [{ "type": "anthropic", "skill_id": "xlsx" }] }, "tools": [code_tool()] }))],
}
