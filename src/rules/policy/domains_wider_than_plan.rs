use crate::conversation::domains::ListKind;
use crate::plan::domains::{DomainList, is_comparable};
use crate::rules::prelude::*;

rule! {
    code: "domains-wider-than-plan",
    level: Error,
    basis: Policy,
    summary: "A web tool can reach domains that its plan rules out",
    why: "By turnlint's policy traffic may narrow a plan's domain lists, and never widen them.",
    help: "Send the plan's list, or a narrower one.",
    sources: [ServerTools],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    for (tool, planned) in policy.pairs(conversation) {
        if let Some(bound) = planned.domain_list(ListKind::Allowed) {
            check_allowed(tool, &DomainList::new(bound), out);
        }
        if let Some(bound) = planned.domain_list(ListKind::Blocked) {
            check_blocked(tool, bound, out);
        }
    }
}

fn check_allowed(tool: &Tool, bound: &DomainList, out: &mut Reporter) {
    let Some(list) = allow_list(tool) else {
        report!(out, tool.node, "`{}` has no `allowed_domains`, and the plan has", tool.label());
        return;
    };
    for entry in list.items() {
        if entry.as_str().filter(|text| is_comparable(text)).and_then(|text| bound.covering(text)).is_none() {
            report!(out, entry, "`{}` allows `{entry}`, which the plan does not", tool.label()).about("");
        }
    }
}

/// An allow list that keeps clear of the plan's blocked domains is narrower than that block list.
fn check_blocked(tool: &Tool, bound: Node, out: &mut Reporter) {
    let overlaps = |inner: Node, outer: &DomainList| inner.as_str().is_none_or(|text| outer.covering(text).is_some());
    let reached = match allow_list(tool) {
        Some(list) => {
            let (allowed, blocked) = (DomainList::new(list), DomainList::new(bound));
            let is_unclear = |entry: Node| !entry.as_str().is_some_and(is_comparable);
            let inside = list.items().find(|&entry| is_unclear(entry) || overlaps(entry, &blocked));
            inside.or_else(|| bound.items().find(|&entry| overlaps(entry, &allowed)))
        }
        None => {
            let blocked = tool.domain_list(ListKind::Blocked).map(DomainList::new);
            bound.items().find(|&entry| !blocked.as_ref().is_some_and(|blocked| overlaps(entry, blocked)))
        }
    };
    if let Some(entry) = reached {
        report!(out, tool.node, "`{}` can reach `{entry}`, which the plan blocks", tool.label());
    }
}

/// An empty list, or a value that is no list, is not known to restrict anything.
fn allow_list<'a>(tool: &Tool<'a>) -> Option<Node<'a>> {
    tool.domain_list(ListKind::Allowed).filter(|list| list.items().next().is_some())
}

examples! {
    fails: [
        held(
            plan([with(search_tool(), json!({ "allowed_domains": ["docs.example.com"] }))], json!({})),
            [declaring([with(search_tool(), json!({ "allowed_domains": ["example.com"] }))])],
        ),
        held(
            plan([with(search_tool(), json!({ "blocked_domains": ["example.net"] }))], json!({})),
            [declaring([search_tool()])],
        ),
    ],
    passes: [
        held(
            plan([with(search_tool(), json!({ "allowed_domains": ["example.com"] }))], json!({})),
            [declaring([with(search_tool(), json!({ "allowed_domains": ["docs.example.com"] }))])],
        ),
        held(
            plan([with(search_tool(), json!({ "blocked_domains": ["example.net"] }))], json!({})),
            [declaring([with(search_tool(), json!({ "allowed_domains": ["example.com"] }))])],
        ),
    ],
}
