use crate::rules::prelude::*;

rule! {
    code: "fetch-unrestricted",
    level: Info,
    summary: "Web fetch has no limit on where or how often it fetches",
    why: "With untrusted text and private data in one conversation, an injected instruction can leak that data through a URL.",
    help: "Set `allowed_domains`, `max_uses` or `url_sources`, if the conversation can hold both.",
    sources: [WebFetch],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for tool in conversation.tools.of(ToolFamily::WebFetch) {
        if ["allowed_domains", "max_uses", "url_sources"].iter().all(|key| tool.node.get(key).is_none()) {
            report!(out, tool.node, "web fetch may reach any domain, any number of times");
        }
    }
}

examples! {
    fails: [declaring([fetch_tool()])],
    passes: [declaring([with(fetch_tool(), json!({ "allowed_domains": ["example.com"] }))])],
}
