use crate::conversation::domains::Address;
use crate::rules::prelude::*;

rule! {
    code: "fetch-url-unseen",
    level: Warning,
    summary: "A fetched URL appears nowhere that makes it fetchable",
    why: "Web fetch takes only URLs from user messages, client tool results and earlier web results, as far as \
          `url_sources` allows; the system prompt and the model's own words do not count. A pending call will fail \
          in-band. If it succeeded, the history is not what the API saw. After a search this cannot be told, since \
          search results are encrypted.",
    help: "Put the URL in a user message or a client tool's result.",
    sources: [WebFetch],
    check: Conversation(check),
}

/// The bytes searched for one request. Each search starts at its call, so ordinary requests stay far below it.
const BUDGET: usize = 16 << 20;

fn check(conversation: &Conversation, out: &mut Reporter) {
    if conversation.starts_midway() || conversation.has_holes() {
        return;
    }
    let sources = conversation.tools.of(ToolFamily::WebFetch).last().and_then(|fetch| fetch.node.get("url_sources"));
    let visible = conversation.blocks.iter().take_while(|block| !hides_urls(block)).count();
    let mut budget = BUDGET;
    for (position, block) in conversation.blocks[..visible].iter().enumerate() {
        let Some((call, url)) = fetch_in(conversation, block) else { continue };
        let address = Address::of(url.text());
        if !address.is_web_url() || address.path.contains('%') {
            continue;
        }
        // How the API normalises URLs is not documented, so the host and the path may stand apart.
        let path = address.path.split(['?', '#']).next().unwrap_or_default().trim_end_matches('/');
        let mut missing = vec![address.host.trim_start_matches("www.").to_ascii_lowercase(), path.to_ascii_lowercase()];
        let earlier =
            conversation.blocks[..position].iter().rev().filter(|block| supplies_urls(conversation, block, sources));
        let mut texts = earlier.flat_map(|block| block.node.descendants()).filter_map(Node::as_str);
        let is_seen = texts.any(|text| {
            budget = budget.saturating_sub(text.len() + 16);
            let text = text.to_ascii_lowercase();
            missing.retain(|part| !text.contains(part.as_str()));
            missing.is_empty() || budget == 0
        });
        if !is_seen {
            report!(out, url, "`{url}` is in no earlier message or result that makes a URL fetchable").about(call.id);
        }
    }
}

/// A failed call has its own explanation.
fn fetch_in<'a>(conversation: &'a Conversation<'a>, block: &Block) -> Option<(&'a Call<'a>, Node<'a>)> {
    let call = conversation.call_at(block).filter(|call| call.family() == Some(ToolFamily::WebFetch))?;
    Some((call, call.input().filter(|_| call.state != CallState::Failed)?.get("url")?))
}

/// Whether the block may hold URLs that cannot be read here: encrypted, summarised away, or in a file.
fn hides_urls(block: &Block) -> bool {
    match block.kind {
        BlockKind::WebSearchToolResult | BlockKind::CodeExecutionToolResult | BlockKind::Compaction => true,
        BlockKind::Text | BlockKind::ToolUse | BlockKind::ServerToolUse => false,
        _ => block
            .node
            .descendants()
            .any(|node| node.get("source").is_some_and(|source| source.is_object() && source.tag() != Some("text"))),
    }
}

fn supplies_urls(conversation: &Conversation, block: &Block, sources: Option<Node>) -> bool {
    let key = match block.kind {
        BlockKind::ToolResult => "client_tool_results",
        BlockKind::WebFetchToolResult => "server_tool_results",
        _ if block.role == Role::User => "user_input",
        _ => return false,
    };
    let Some(filter) = sources.and_then(|sources| sources.get(key)) else { return true };
    let tool = conversation.answer_at(block).and_then(|answer| conversation.call_of(answer)).map(Call::name);
    let is_listed = filter.list("tools").any(|reference| reference.str("name") == tool);
    match filter.tag() {
        Some("none") => false,
        Some("only") => is_listed,
        Some("except") => !is_listed,
        _ => true,
    }
}

examples! {
    fails: [with(
        chat([fetch_tool()], [assistant([fetch_call("srvtoolu_1", PAGE)])]),
        json!({ "system": format!("The timetable is at {PAGE}.") }),
    )],
    passes: [
        chat([fetch_tool()], [user("See Example.com/ferry."), assistant([fetch_call("srvtoolu_1", PAGE)])]),
        chat([search_tool(), fetch_tool()], [assistant([
            search_call("srvtoolu_1"), search_result("srvtoolu_1"), fetch_call("srvtoolu_2", "https://example.org/fares"),
        ])]),
    ],
}
