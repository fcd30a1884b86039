use crate::rules::prelude::*;

rule! {
    code: "code-execution-too-old",
    level: Error,
    summary: "The declared code execution version cannot call the other tools",
    why: "Calling tools from code needs `code_execution_20260120` or later. A web tool that filters dynamically makes the \
          API add that version itself, and it refuses an older one beside it. For client tools an older version has been \
          seen to work, so there this is a warning.",
    help: "Declare `code_execution_20260120` or later, and name that version in `allowed_callers`.",
    sources: [ServerTools, CodeExecution, Programmatic],
    api_errors: ["Auto-injecting tools would conflict with existing tool names"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools;
    let is_old = |version: &catalog::ToolVersion| version.family == ToolFamily::CodeExecution && !version.calls_tools;
    let names_old = |caller: Node| caller.as_str().and_then(catalog::tool_version).is_some_and(is_old);
    let needs_new =
        |tool: &&Tool| tool.from_code && tool.allowed_callers.is_none_or(|callers| !callers.items().any(names_old));
    let Some(old) = tools.active().find(|tool| tool.version.is_some_and(is_old)) else {
        // Recorded traffic has the older caller, but the guide now asks for a newer one.
        let callers =
            tools.active().filter(|_| conversation.is_plan()).flat_map(|tool| tool.node.list("allowed_callers"));
        for caller in callers.filter(|&caller| names_old(caller)) {
            report!(out, caller, "the caller `{caller}` is older than programmatic calling").level(Level::Warning);
        }
        return;
    };
    let tag = old.node.get("type").unwrap_or(old.node);
    if let Some(web) = tools.active().filter(needs_new).find(|tool| tool.filters_dynamically()) {
        report!(
            out,
            tag,
            "`{tag}` clashes with the newer code execution that dynamic filtering adds, unasked, for `{}`",
            web.label()
        )
        .related(web.node, "this tool filters dynamically")
        .help("Declare `code_execution_20260120` or later, or remove this tool.")
        .fix(Unsafe, "Use `code_execution_20260120`")
        .replace_text(tag, "code_execution_20260120");
    } else if let Some(called) =
        tools.active().find(needs_new).or_else(|| tools.active().find(|tool| tool.from_code && conversation.is_plan()))
    {
        report!(out, tag, "code may call `{}`, but `{tag}` is older than programmatic calling", called.label())
            .level(Level::Warning);
    }
}

examples! {
    fails: [
        declaring([tool("web_search_20260209"), tool("code_execution_20250825")]),
        declaring([programmatic_tool(), tool("code_execution_20250825")]),
    ],
    passes: [declaring([tool("web_search_20260209"), code_tool()]), declaring([search_tool(), tool("code_execution_20250825")])],
}
