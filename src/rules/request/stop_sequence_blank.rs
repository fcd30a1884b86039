use crate::rules::prelude::*;

rule! {
    code: "stop-sequence-blank",
    level: Error,
    summary: "A stop sequence is only white space",
    why: "Other providers take a line break as a stop sequence. This API refuses it.",
    help: "Remove it, and cut the text yourself.",
    sources: [Reports],
    api_errors: ["each stop sequence must contain non-whitespace"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for sequence in conversation.body.stop_sequences.into_iter().flat_map(Node::items).filter(|it| it.is_blank()) {
        report!(out, sequence, "this stop sequence is only white space")
            .fix(Unsafe, "Remove the stop sequence")
            .remove(sequence);
    }
}

examples! {
    fails: [request(json!({ "stop_sequences": ["\n\n"] }))],
    passes: [request(json!({ "stop_sequences": ["\nObservation:"] }))],
}
