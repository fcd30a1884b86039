use super::for_each_web_input;
use crate::rules::prelude::*;

rule! {
    code: "call-input-undocumented",
    level: Info,
    summary: "A web call's input has a key that belongs to some client's own tool",
    why: "The documented inputs are `{query}` for web search and `{url}` for web fetch. Client-side tools of the same \
          purpose often take domain lists or a `prompt`, and descriptions of them get mistaken for the API's.",
    help: "Put domain lists on the tool's definition in `tools`, and instructions in the user message.",
    sources: [WebSearch, WebFetch],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for_each_web_input(conversation, &mut |input, call| {
        let difference = if let Some(prompt) = input.get("prompt") {
            (prompt, "the API's web fetch call takes only `url`: it has no `prompt`, and returns the whole page")
        } else if let Some(list) = input.get("allowed_domains").or_else(|| input.get("blocked_domains")) {
            (list, "the API's web search call takes only `query`: domain lists belong to the tool's definition")
        } else {
            return;
        };
        report!(out, difference.0, "{}", difference.1).about(call.map_or("", |call| call.id));
    });
}

examples! {
    fails: [json!({ "url": PAGE, "prompt": "List the sailings" }), json!({ "query": "ferry times", "allowed_domains": ["example.com"] })],
    passes: [json!({ "query": "ferry times" })],
}
