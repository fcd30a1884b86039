use super::naming::is_ellipsis;
use super::walk::Walk;
use crate::catalog::ToolVersion;
use crate::rules::prelude::*;

rule! {
    code: "tool-name-wrong",
    level: Error,
    summary: "A built-in tool is not under its required name",
    why: "Each type has one fixed `name`. Gateways that prefix every tool's name break it.",
    help: "Leave the names of built-in tools as they are.",
    sources: [ToolReference, Sdk],
    api_errors: ["tools*name: Input should be"],
    check: Elsewhere,
}

#[inline]
pub(super) fn check(walk: &mut Walk, tool: Node, version: &ToolVersion) {
    let conversation = walk.conversation;
    let Some(required) = version.name else { return };
    if let Some(name) = tool.get("name").filter(|&name| name.is_string() && !name.is(required) && !is_ellipsis(name)) {
        let finding =
            walk.report(&RULE, name, format_args!("`{}` must be named `{required}`, not `{name}`", version.tag));
        if conversation.tools.named(required).is_none() {
            // The client's own code goes by the name of a tool that it runs.
            let grade = if version.family.is_server() { Safe } else { Unsafe };
            finding.fix(grade, "Give the tool its required name").rename_tool(conversation, name, required);
        }
    }
}

examples! {
    fails: [
        declaring([with(search_tool(), json!({ "name": "proxy_web_search" }))]),
        declaring([with(tool("text_editor_20250728"), json!({ "name": "str_replace_editor" }))]),
    ],
    passes: [declaring([search_tool(), tool("text_editor_20250728")])],
}
