use super::for_each_web_input;
use crate::conversation::domains::Address;
use crate::rules::prelude::*;

rule! {
    code: "call-input-doubtful",
    level: Warning,
    summary: "A web call's input is past a limit that one client describes",
    why: "An unofficial description has a query of two characters or more with no wildcard, one domain filter, and a \
          valid URL. The official docs confirm only the last. The model writes this input and a bad one fails in-band, \
          so where the call has run this is merely noted.",
    help: "If your own code writes such calls, as a mock or gateway does, correct the input.",
    sources: [Klaudia],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for_each_web_input(conversation, &mut |input, call| {
        let Some((node, doubt)) = doubt_about(input) else { return };
        let has_run = call.is_some_and(|call| matches!(call.state, CallState::Complete | CallState::Failed));
        report!(out, node, "{doubt}")
            .level(if has_run { Level::Info } else { Level::Warning })
            .about(call.map_or("", |call| call.id));
    });
}

fn doubt_about(input: Node<'_>) -> Option<(Node<'_>, &'static str)> {
    if let Some((_, blocked)) = input.get("allowed_domains").zip(input.get("blocked_domains")) {
        return Some((blocked, "this call has both domain filters"));
    }
    if let Some(url) = input.get("url") {
        return (!Address::of(url.as_str()?).is_web_url()).then_some((url, "this is not an HTTP or HTTPS URL"));
    }
    let query = input.get("query")?;
    let text = query.as_str()?;
    // A mark that ends a word asks a question.
    let has_wildcard =
        text.contains('*') || text.split(' ').any(|word| word.trim_end_matches(['?', '"']).contains('?'));
    match text.chars().nth(1) {
        None => Some((query, "this query has fewer than two characters")),
        Some(_) => has_wildcard.then_some((query, "this query has a wildcard")),
    }
}

examples! {
    fails: [
        server_call("srvtoolu_1", "web_search", json!({ "query": "ferr*" })),
        server_call("srvtoolu_1", "web_search", json!({ "query": "f" })),
        fetch_call("srvtoolu_1", "ferry times"),
        json!({ "query": "ferry times", "allowed_domains": ["example.com"], "blocked_domains": ["example.org"] }),
    ],
    passes: [server_call("srvtoolu_1", "web_search", json!({ "query": "when does the ferry leave?" })), fetch_call("srvtoolu_1", PAGE)],
}
