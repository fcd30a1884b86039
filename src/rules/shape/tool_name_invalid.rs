use super::walk::Walk;
use crate::catalog::shapes::Pattern;
use crate::rules::prelude::*;

rule! {
    code: "tool-name-invalid",
    level: Error,
    summary: "A tool's name has a character or a length that is not allowed",
    why: "Names taken from MCP servers or from code often hold dots, colons or spaces. One such name fails the request.",
    help: "Use only letters, digits, `_` and `-`, and map the name back when the call arrives.",
    sources: [DefineTools, ApiRef],
    api_errors: ["name: String should match pattern"],
    check: Elsewhere,
}

#[cold]
pub(super) fn report(walk: &mut Walk, name: Node, pattern: Pattern) {
    let conversation = walk.conversation;
    let finding = walk.report(&RULE, name, format_args!("the tool name `{name}` does not match `{}`", pattern.regex()));
    let plain = |it: char| if it.is_ascii_alphanumeric() || it == '-' { it } else { '_' };
    let new: String = name.text().chars().map(plain).collect();
    if pattern.matches(&new) && conversation.tools.named(&new).is_none() {
        finding.fix(Unsafe, "Replace the characters that a name cannot have").rename_tool(conversation, name, &new);
    }
}

examples! {
    fails: [declaring([with(client_tool(), json!({ "name": "fares.get" }))])],
    passes: [declaring([with(client_tool(), json!({ "name": "fares-get_2" }))])],
}
