use crate::conversation::Fingerprint;
use crate::rules::prelude::*;

rule! {
    code: "encrypted-value-changed",
    level: Error,
    summary: "A result's encrypted content is not sent back as it came",
    why: "The API decrypts it to restore what the model read, and refuses it when altered. Usual cause: long strings \
          were cut, masked or emptied when the conversation was stored.",
    help: "Store and send the encrypted values byte for byte, or remove the call together with its result.",
    sources: [WebSearch],
    api_errors: ["Invalid `encrypted_content`"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let pairs = conversation.replays.iter().flat_map(|replay| conversation.sent_back(replay));
    for (returned, sent) in pairs.filter(|(_, sent)| sent.kind.is_server_result()) {
        let print = Fingerprint::of(sent);
        // With other content changed too, some hits may simply have been left out.
        let is_altered = print.opaque != returned.print.opaque && print.content == returned.print.content;
        if is_altered
            && !sent.node.descendants().any(Node::is_partial)
            && !super::attach_to_known_fault(out, returned, Some(sent), &|fault| fault.restore_block(returned, sent))
        {
            report!(
                out,
                sent.node,
                "the encrypted content of this `{}` differs from what the API returned",
                sent.kind.tag()
            )
            .related_at(returned.place.clone(), "as the API returned it")
            .restore_block(returned, sent);
        }
    }
}

examples! {
    fails: [replayed(
        [search_call("srvtoolu_1"), search_result("srvtoolu_1")],
        [
            search_call("srvtoolu_1"),
            server_result("srvtoolu_1", "web_search_tool_result", json!([with(search_hit(), json!({ "encrypted_content": "Eqgf" }))])),
        ],
    )],
    passes: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1")], [search_call("srvtoolu_1"), search_result("srvtoolu_1")])],
}
