use crate::rules::prelude::*;

rule! {
    code: "citation-without-search",
    level: Error,
    summary: "A web search citation is sent back without its search",
    why: "The API looks the citation up in the search results, and refuses the request when there are none. Usual \
          cause: only the text blocks of the response were kept.",
    help: "Send the search call and its result back too, or remove the citations.",
    sources: [Reports],
    api_errors: ["Could not find search result for citation index"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    // A search made from code may show no block of its own.
    let may_hold_search = |block: &Block| {
        matches!(
            block.kind,
            BlockKind::WebSearchToolResult | BlockKind::CodeExecutionToolResult | BlockKind::Compaction
        ) || block.kind == BlockKind::ServerToolUse && block.node.str("name") != Some("web_fetch")
    };
    let sent = conversation.sent_blocks();
    let mut citations = sent
        .iter()
        .filter(|block| block.kind == BlockKind::Text && block.role == Role::Assistant)
        .flat_map(|block| block.node.list("citations"));
    if conversation.starts_midway() || sent.iter().any(may_hold_search) || conversation.has_holes() {
        return;
    }
    if let Some(citation) = citations.find(cites_search) {
        let finding = report!(out, citation, "this cites a web search, but the request holds no search result");
        let fix = finding.fix(Unsafe, "Remove the citations of web searches");
        for list in
            sent.iter().filter_map(|block| block.node.get("citations")).filter(|list| list.items().next().is_some())
        {
            if list.items().all(|citation| cites_search(&citation)) {
                fix.remove(list);
            } else {
                list.items().filter(cites_search).for_each(|citation| _ = fix.remove(citation));
            }
        }
    }
}

fn cites_search(citation: &Node) -> bool {
    citation.tag() == Some("web_search_result_location")
}

examples! {
    fails: [chat([search_tool()], [assistant([cited_text()]), user("And the last?")])],
    passes: [
        chat([search_tool()], [assistant([search_call("srvtoolu_1"), search_result("srvtoolu_1"), cited_text()]), user("And the last?")]),
        chat([tool("web_search_20260318")], [assistant([code_call("srvtoolu_1"), code_result("srvtoolu_1"), cited_text()]), user("Thanks.")]),
    ],
}
