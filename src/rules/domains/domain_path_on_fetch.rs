use super::entries;
use crate::conversation::domains::ListKind;
use crate::rules::prelude::*;

rule! {
    code: "domain-path-on-fetch",
    level: Warning,
    summary: "A domain entry of web fetch has a path",
    why: "Web fetch compares the domain alone, so such an entry matches no URL and the API says nothing. In a block \
          list that fails open. In a plan it is an error, by turnlint's policy.",
    help: "Remove the path, if the whole domain is meant. Web fetch cannot filter by path.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (tool, entry) in entries(conversation) {
        // The slash that ends a pasted URL is part of that one fault.
        let is_pasted_root = entry.address.scheme.is_some() && entry.address.path == "/";
        if tool.is(ToolFamily::WebFetch) && entry.address.has_path() && !is_pasted_root {
            let effect = if entry.list == ListKind::Allowed { "allows" } else { "blocks" };
            report!(out, entry.node, "`{}` has a path, so on web fetch it {effect} nothing", entry.node)
                .level(advisory(conversation));
        }
    }
}

examples! {
    fails: [declaring([with(fetch_tool(), json!({ "blocked_domains": ["example.com/private"] }))])],
    passes: [declaring([with(search_tool(), json!({ "blocked_domains": ["example.com/private"] }))])],
}
