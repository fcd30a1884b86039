use super::entries;
use crate::rules::prelude::*;

rule! {
    code: "domain-has-scheme",
    level: Error,
    summary: "A domain entry starts with a scheme",
    why: "An entry is a bare domain with an optional path, and the API refuses one that is badly formed.",
    help: "Remove the scheme: write `example.com`, not `https://example.com`.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (_, entry) in entries(conversation) {
        if let Some(scheme) = entry.address.scheme {
            let finding = report!(out, entry.node, "the domain entry `{}` starts with `{scheme}://`", entry.node);
            let rest = &entry.text[scheme.len() + "://".len()..];
            // A lone slash is the whole site, as the bare host is.
            let bare = if entry.address.path == "/" { &rest[..rest.len() - 1] } else { rest };
            if entry.address.is_web_url() {
                finding.fix(Safe, "Remove the scheme").replace_text(entry.node, bare);
            }
        }
    }
}

examples! {
    fails: [declaring([with(search_tool(), json!({ "allowed_domains": ["https://example.com"] }))])],
    passes: [declaring([with(search_tool(), json!({ "allowed_domains": ["example.com/blog"] }))])],
}
