use crate::rules::prelude::*;

rule! {
    code: "tool-name-repeated",
    level: Error,
    summary: "Two tools have the same name",
    why: "Names are unique across client and server tools. A client's own `web_search` beside the API's is the usual case.",
    help: "Rename the custom tool, or drop one of the two.",
    sources: [Reports, DefineTools],
    api_errors: ["Tool names must be unique"],
    check: Conversation(check),
}

/// Up to this many tools, comparing all pairs is quicker than building an index.
const FEW: usize = 24;

fn check(conversation: &Conversation, out: &mut Reporter) {
    let tools = &conversation.tools;
    for (position, tool) in tools.all.iter().enumerate() {
        let Some(name) = tool.name else { continue };
        let later = if tools.all.len() <= FEW {
            tools.all[position + 1..].iter().find(|later| later.name == Some(name))
        } else {
            tools.named(name).filter(|&latest| !std::ptr::eq(latest, tool))
        };
        // A definition in a message replaces the earlier one.
        if let Some(later) = later.filter(|later| later.added_by.is_none()) {
            let [first, second] = [tool, later].map(|tool| tool.node.get("name").unwrap_or(tool.node));
            let finding =
                report!(out, second, "two tools are named `{second}`").about(name).related(first, "the first");
            if tool.node.digest() == later.node.digest() {
                finding.fix(Safe, "Remove the copy").remove(later.node);
            }
        }
    }
}

examples! {
    fails: [
        declaring([search_tool(), with(client_tool(), json!({ "name": "web_search" }))]),
        declaring((0..30).map(|number| with(client_tool(), json!({ "name": format!("tool_{}", number % 29) }))).collect::<Vec<_>>()),
    ],
    passes: [declaring([search_tool(), client_tool()])],
}
