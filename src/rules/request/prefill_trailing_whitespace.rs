use crate::catalog::Support;
use crate::rules::prelude::*;

rule! {
    code: "prefill-trailing-whitespace",
    level: Error,
    summary: "A final assistant message ends in white space",
    why: "The model goes on from the last character, and the API refuses to start it after a space or a line break.",
    help: "Trim the end of the text.",
    sources: [Reports],
    api_errors: ["final assistant content cannot end with trailing whitespace"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(last) = conversation.sent_blocks().last().filter(|block| block.role == Role::Assistant) else { return };
    let is_final = last.turn as usize + 1 == conversation.sent_turns().len() && conversation.is_whole_request();
    let may_prefill = conversation.envelope.model.is_none_or(|model| model.prefill != Support::No);
    if is_final
        && (may_prefill || conversation.body.fallback_credit_token.is_some())
        && conversation.body.resumption.is_none()
        && let Some(text) = last.text().filter(|text| !text.is_blank())
        && text.as_str().is_some_and(|text| text.ends_with([' ', '\n', '\t', '\r']))
    {
        report!(out, text, "the final assistant message ends in white space")
            .fix(Safe, "Trim the white space")
            .replace_text(text, text.text().trim_end());
    }
}

examples! {
    fails: [request(json!({ "model": "claude-haiku-4-5", "messages": [ask(), assistant("It leaves at ")] }))],
    passes: [request(json!({ "model": "claude-haiku-4-5", "messages": [ask(), assistant("Soon.\n"), ask(), assistant("At")] }))],
}
