use crate::catalog::{BROWSER_MEMBERS, COMPUTER_MEMBERS};
use crate::rules::prelude::*;

rule! {
    code: "toolset-misconfigured",
    level: Error,
    summary: "A computer or browser toolset is set up in a way that the API refuses",
    why: "A toolset stands for many tools. It cannot be strict, forced, repeated or emptied, it reserves its name, and \
          it does not work with fine-grained tool streaming.",
    help: "Remove the conflicting setting.",
    sources: [ToolReference],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (family, name, members) in [
        (ToolFamily::ComputerToolset, "computer", COMPUTER_MEMBERS),
        (ToolFamily::BrowserToolset, "browser", BROWSER_MEMBERS),
    ] {
        let mut entries = conversation.tools.of(family).filter(|tool| tool.added_by.is_none());
        let Some(toolset) = entries.next() else { continue };
        let streaming =
            conversation.envelope.betas.iter().find(|(beta, _)| beta.starts_with("fine-grained-tool-streaming"));
        let forced = conversation.body.tool_choice.and_then(|choice| choice.get("name")).filter(|forced| {
            let is_member = |member: &&str| forced.is(member) && conversation.tools.named(member).is_none();
            forced.is(name) || members.iter().any(is_member)
        });
        for (node, fault) in [
            (entries.next().map(|second| second.node), "is declared twice"),
            (toolset.node.get("strict").filter(|_| toolset.strict), "cannot be strict"),
            (all_disabled(toolset, members), "has every member disabled"),
            (conversation.tools.named(name).map(|namesake| namesake.node), "reserves this tool's name"),
            (forced, "cannot be forced by `tool_choice`"),
            (streaming.map(|(_, node)| node.unwrap_or(toolset.node)), "does not work with fine-grained tool streaming"),
        ] {
            node.into_iter().for_each(|node| _ = report!(out, node, "the {name} toolset {fault}"));
        }
    }
}

fn all_disabled<'a>(toolset: &Tool<'a>, members: &[&str]) -> Option<Node<'a>> {
    let configs = toolset.node.get("configs")?;
    members
        .iter()
        .all(|member| configs.at(&[member, "enabled"]).and_then(Node::as_bool) == Some(false))
        .then_some(configs)
}

examples! {
    fails: [
        declaring([with(tool("computer_toolset_20260801"), json!({ "strict": true }))]),
        declaring([tool("browser_toolset_20260801"), with(client_tool(), json!({ "name": "browser" }))]),
        request(json!({ "tools": [tool("browser_toolset_20260801")], "tool_choice": { "type": "tool", "name": "navigate" } })),
    ],
    passes: [declaring([
        tool("computer_toolset_20260801"),
        with(tool("browser_toolset_20260801"), json!({ "configs": { "javascript_exec": { "enabled": false } } })),
    ])],
}
