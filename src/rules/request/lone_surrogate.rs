use crate::rules::prelude::*;

rule! {
    code: "lone-surrogate",
    level: Error,
    summary: "A string holds half of a character",
    why: "The API refuses the whole body, on every turn. Usual cause: text was cut to a length in UTF-16 units, in the \
          middle of an emoji.",
    help: "Cut text at character boundaries, or call `toWellFormed()` on it.",
    sources: [Reports],
    api_errors: ["request body is not valid JSON: * surrogate in string"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(sent) = conversation.subject.map(|subject| subject.node()).filter(|it| it.tree().has_surrogates()) else {
        return;
    };
    // A client may mend a stored history before it sends it, and a recorder may have done the cutting.
    let is_certain = conversation.is_whole_request() && conversation.reply.is_none();
    for string in sent.descendants().filter(|node| node.has_lone_surrogate()) {
        let finding = report!(out, string, "this string holds half of a surrogate pair");
        finding.level(if is_certain { Level::Error } else { Level::Warning });
        if string.key() != Some(string) {
            finding.fix(Safe, "Write U+FFFD for the half").replace_text(string, string.text());
        }
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn saying(escapes: &str) -> String {
    use crate::rules::examples::*;
    text_of(request(json!({ "messages": [user("Ahoy @")] }))).replace('@', escapes)
}

examples! {
    fails: [saying(r"\ud83d"), saying(r"\uDEA2\ud83d\udea2"), saying(r"\ud83d\n")],
    passes: [saying(r"\ud83d\udea2"), saying(r"\ufffd \\ud83d \ud7ff \ud83d\udea2")],
}
