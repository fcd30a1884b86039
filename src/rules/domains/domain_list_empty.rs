use crate::conversation::domains::ListKind;
use crate::rules::prelude::*;

rule! {
    code: "domain-list-empty",
    level: Error,
    summary: "A domain list is empty",
    why: "The API refuses an empty list as ambiguous. It usually comes from a setting whose default is `[]`.",
    help: "Name at least one domain, or leave the list out.",
    sources: [Reports],
    api_errors: ["Empty list of domains is ambiguous"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for tool in &conversation.tools.all {
        for kind in ListKind::BOTH {
            if let Some(list) = tool.domain_list(kind).filter(|list| list.is_array() && list.is_empty()) {
                let finding = report!(out, list, "`{}` of `{}` is empty", kind.key(), tool.label());
                // Without its allow list, the tool could reach every site.
                if kind == ListKind::Blocked {
                    finding.fix(Safe, "Remove the empty list").remove(list);
                }
            }
        }
    }
}

examples! {
    fails: [declaring([with(search_tool(), json!({ "blocked_domains": [] }))])],
    passes: [declaring([with(search_tool(), json!({ "blocked_domains": ["example.org"] }))])],
}
