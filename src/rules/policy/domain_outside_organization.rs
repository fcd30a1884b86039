use crate::conversation::domains::{Entry, ListKind};
use crate::plan::domains::{DomainList, is_comparable, lists_of_organization};
use crate::rules::prelude::*;

rule! {
    code: "domain-outside-organization",
    level: Error,
    basis: Policy,
    summary: "A tool allows a domain that the organization's lists rule out",
    why: "The organization's lists rule over a request's, and the API refuses the request. turnlint compares with \
          the lists that the plan states.",
    help: "Remove the entry, or have the organization's list changed.",
    sources: [ServerTools],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let (allowed, blocked) = lists_of_organization(&policy.plan);
    if allowed.or(blocked).is_none() {
        return;
    }
    let (allowed, blocked) = (allowed.map(DomainList::new), blocked.map(DomainList::new));
    // Traffic within its plan's own allow list is within the organization's.
    let is_unlisted =
        |tool: &&Tool| policy.counterpart(tool).and_then(|it| it.domain_list(ListKind::Allowed)).is_none();
    let entries = conversation
        .tools
        .all
        .iter()
        .filter(is_unlisted)
        .flat_map(Tool::domains)
        .filter(|entry| entry.list == ListKind::Allowed);
    for Entry { node, text, .. } in entries {
        if !is_comparable(text) {
            // In a plan, the API's own rules reject these before any comparison.
            let is_rejected =
                !text.is_ascii() || text.is_empty() || text.contains("://") || text.contains(['*', ' ', ',', ';']);
            if !(conversation.is_plan() && is_rejected) {
                report!(
                    out,
                    node,
                    "`{node}` is no bare ASCII domain, so it cannot be held to the organization's lists"
                );
            }
        } else if let Some(entry) = blocked.as_ref().and_then(|list| list.covering(text)) {
            report!(out, node, "the organization blocks `{entry}`, and so `{node}`");
        } else if allowed.as_ref().is_some_and(|list| list.covering(text).is_none()) {
            report!(out, node, "`{node}` is outside the organization's allow list");
        }
    }
}

examples! {
    fails: [
        plan(
            [with(search_tool(), json!({ "allowed_domains": ["notexample.com"] }))],
            json!({ "organization_domains": { "allowed": ["example.com"] } }),
        ),
        plan(
            [with(search_tool(), json!({ "allowed_domains": ["ads.example.com"] }))],
            json!({ "organization_domains": { "blocked": ["example.com"] } }),
        ),
    ],
    passes: [
        plan(
            [with(search_tool(), json!({ "allowed_domains": ["docs.example.com"] }))],
            json!({ "organization_domains": { "allowed": ["example.com"] } }),
        ),
    ],
}
