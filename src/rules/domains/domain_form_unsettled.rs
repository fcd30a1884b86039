use super::entries;
use crate::rules::prelude::*;

rule! {
    code: "domain-form-unsettled",
    level: Gap,
    summary: "No source says how this form of domain entry is matched",
    why: "The docs give no grammar for ports, IP addresses, or a leading or trailing dot.",
    help: "Use a plain domain name, or try the entry against the API.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (_, entry) in entries(conversation) {
        let host = entry.address.host;
        let form = match host {
            _ if entry.address.has_port => "a port",
            _ if host.starts_with('.') || host.ends_with('.') => "a dot at one end",
            _ if host.starts_with('[') || host.rsplit('.').next().is_some_and(|last| last.parse::<u8>().is_ok()) => {
                "an IP address"
            }
            _ => continue,
        };
        report!(out, entry.node, "no source says how a domain entry with {form} is matched");
    }
}

examples! {
    fails: [declaring([with(fetch_tool(), json!({ "allowed_domains": ["example.com:8443"] }))])],
    passes: [declaring([with(fetch_tool(), json!({ "allowed_domains": ["example.com"] }))])],
}
