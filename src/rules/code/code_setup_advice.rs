use crate::rules::prelude::*;

rule! {
    code: "code-setup-advice",
    level: Info,
    summary: "The tools are set up in a way that the code execution guides advise against",
    why: "With both kinds of caller, the model is unsure how to call a tool. With a client shell beside code execution, it \
          tends to assume that the two share files and state.",
    help: "Give a tool one kind of caller, and say in the system prompt that the two environments share nothing.",
    sources: [Programmatic, CodeExecution],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools;
    for tool in tools.of(ToolFamily::Custom).filter(|tool| tool.direct && tool.from_code) {
        report!(
            out,
            tool.allowed_callers.unwrap_or(tool.node),
            "both the model and its code may call `{}`",
            tool.label()
        );
    }
    if let Some(shell) = tools.of(ToolFamily::Bash).next().filter(|_| tools.run_code()) {
        let cause = if tools.declare_code_execution {
            "code execution"
        } else {
            "the code that the API runs unasked for other tools"
        };
        report!(out, shell.node, "this shell shares no state with {cause}");
    }
}

examples! {
    fails: [
        with(client_tool(), json!({ "allowed_callers": ["direct", "code_execution_20260120"] })),
        declaring([tool("bash_20250124"), tool("web_search_20260209")]),
    ],
    passes: [declaring([code_tool(), programmatic_tool()])],
}
