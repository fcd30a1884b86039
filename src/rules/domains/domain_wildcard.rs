use super::entries;
use crate::rules::prelude::*;

rule! {
    code: "domain-wildcard",
    level: Error,
    summary: "A domain entry has `*` in its host",
    why: "The API takes a wildcard only in the path. None is needed for subdomains, which an entry covers anyway.",
    help: "Write the bare domain: `example.com` covers `docs.example.com`.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (_, entry) in entries(conversation).filter(|(_, entry)| entry.address.host.contains('*')) {
        report!(out, entry.node, "the domain entry `{}` has a wildcard in its host", entry.node);
    }
}

examples! {
    fails: [declaring([with(search_tool(), json!({ "allowed_domains": ["*.example.com"] }))])],
    passes: [declaring([with(search_tool(), json!({ "allowed_domains": ["example.com/*/articles"] }))])],
}
