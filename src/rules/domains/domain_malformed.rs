use super::entries;
use crate::rules::prelude::*;

rule! {
    code: "domain-malformed",
    level: Error,
    summary: "A domain entry is not a domain",
    why: "The API refuses a badly formed entry. Splitting a setting on commas tends to leave empty entries and stray spaces.",
    help: "Put one bare domain in each entry, with nothing around it.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (_, entry) in entries(conversation) {
        let host = entry.address.host;
        if host.trim_ascii().is_empty() || host.trim_ascii().contains([' ', ',', ';']) {
            report!(out, entry.node, "`{}` is not one domain", entry.node);
        } else if host.trim_ascii() != host {
            // The API may well trim it.
            report!(out, entry.node, "the domain entry `{}` has white space around it", entry.node)
                .level(advisory(conversation));
        }
    }
}

examples! {
    fails: [
        declaring([with(search_tool(), json!({ "allowed_domains": ["example.com, example.org"] }))]),
        declaring([with(search_tool(), json!({ "allowed_domains": ["example.com", ""] }))]),
    ],
    passes: [declaring([with(search_tool(), json!({ "allowed_domains": ["example.com", "example.org"] }))])],
}
