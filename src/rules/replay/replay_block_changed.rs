use crate::conversation::Fingerprint;
use crate::rules::prelude::*;

rule! {
    code: "replay-block-changed",
    level: Warning,
    summary: "A server call or result is sent back with other content",
    why: "The model then sees a history that did not happen, and the prompt cache misses from there on. Null against \
          absent, key order and `cache_control` do not count.",
    help: "Send the response's blocks back as they came.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (returned, sent) in
        conversation.replays.iter().filter(|replay| replay.is_latest).flat_map(|replay| conversation.sent_back(replay))
    {
        let is_changed = sent.is_servers() && Fingerprint::of(sent).content != returned.print.content;
        if is_changed
            && !sent.node.descendants().any(Node::is_partial)
            && !super::attach_to_known_fault(out, returned, Some(sent), &|fault| fault.restore_block(returned, sent))
        {
            report!(out, sent.node, "this `{}` differs from what the API returned", sent.kind.tag())
                .related_at(returned.place.clone(), "as the API returned it")
                .restore_block(returned, sent);
        }
    }
}

examples! {
    fails: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1")], [search_call("srvtoolu_1"), server_result("srvtoolu_1", "web_search_tool_result", json!([]))])],
    passes: [replayed([with(search_call("srvtoolu_1"), json!({ "caller": { "type": "direct" } })), search_result("srvtoolu_1")], [search_call("srvtoolu_1"), with(search_result("srvtoolu_1"), json!({ "cache_control": { "type": "ephemeral" } }))])],
}
