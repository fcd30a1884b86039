use crate::conversation::domains::{Address, Entry, ListKind, is_under};
use crate::rules::prelude::*;

rule! {
    code: "result-outside-domains",
    level: Warning,
    summary: "A web result comes from a domain that its tool's list rules out",
    why: "The API applies the list, so the list did not reach it: a gateway dropped it or ran the tool itself. In a \
          history, the list may also have changed since.",
    help: "Check that the list is in the request as it is sent, and that nothing on the way rewrites `tools`.",
    sources: [ServerTools],
    check: Conversation(check),
}

/// A longer list is not compared, since the work is entries times results.
const LONGEST_LIST: usize = 1000;

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (family, kind) in
        [(ToolFamily::WebSearch, BlockKind::WebSearchToolResult), (ToolFamily::WebFetch, BlockKind::WebFetchToolResult)]
    {
        let Some(tool) = conversation.tools.of(family).last() else { continue };
        let entries: Vec<_> = tool.domains().collect();
        let Some(list) = entries.first().and_then(|entry| tool.domain_list(entry.list)) else { continue };
        if entries.len() > LONGEST_LIST || list.items().any(|item| !item.is_string()) || !entries.iter().all(is_plain) {
            continue;
        }
        for answer in conversation.answers_of(kind) {
            let results = answer.content().into_iter().flat_map(|content| content.items().chain([content]));
            for url in results.filter_map(|result| result.get("url")) {
                let host = Address::of(url.text()).host;
                if !host.is_empty() && is_ruled_out(host, &entries) {
                    report!(out, url, "`{}` rules out `{host}`, yet a result comes from there", tool.label())
                        .related(list, "the list")
                        .about(answer.id);
                }
            }
        }
    }
}

/// Other entries have issues of their own.
fn is_plain(entry: &Entry) -> bool {
    entry.address.scheme.is_none()
        && entry.address.host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte))
}

/// How paths match is not documented in full, so only the host decides.
fn is_ruled_out(host: &str, entries: &[Entry]) -> bool {
    let mut covering = entries.iter().filter(|entry| is_under(host, entry.address.host));
    match entries[0].list {
        ListKind::Allowed => covering.next().is_none(),
        ListKind::Blocked => covering.any(|entry| !entry.address.has_path()),
    }
}

examples! {
    fails: [exchange(
        declaring([with(search_tool(), json!({ "allowed_domains": ["ample.com"] }))]),
        response([search_call("srvtoolu_1"), search_result("srvtoolu_1")], "end_turn"),
    )],
    passes: [exchange(
        declaring([with(search_tool(), json!({ "allowed_domains": ["Example.com"] }))]),
        response([search_call("srvtoolu_1"), search_result("srvtoolu_1")], "end_turn"),
    )],
}
