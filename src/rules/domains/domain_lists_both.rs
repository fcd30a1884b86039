use crate::conversation::domains::ListKind;
use crate::rules::prelude::*;

rule! {
    code: "domain-lists-both",
    level: Error,
    summary: "A tool has both `allowed_domains` and `blocked_domains`",
    why: "The API takes one list or the other on a tool, and refuses both. A list that is null counts as absent.",
    help: "Keep one. An allow list already shuts out every domain that it does not name.",
    sources: [ServerTools, WebSearch],
    api_errors: ["both * allowed_domains * blocked_domains"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for tool in &conversation.tools.all {
        let [allowed, blocked] =
            ListKind::BOTH.map(|list| tool.domain_list(list).filter(|list| list.is_array() && !list.is_empty()));
        if let Some((allowed, blocked)) = allowed.zip(blocked) {
            report!(
                out,
                blocked,
                "`{}` has both `allowed_domains` and `blocked_domains`, which exclude each other",
                tool.label()
            )
            .related(allowed, "the allow list");
        }
    }
}

examples! {
    fails: [with(search_tool(), json!({ "allowed_domains": ["example.com"], "blocked_domains": ["example.org"] }))],
    passes: [json!({ "type": "web_search_20250305", "name": "web_search", "allowed_domains": ["example.com"], "blocked_domains": null })],
}
