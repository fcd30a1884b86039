use super::Verdict;
use crate::explain::Cause;
use crate::rules::prelude::*;

rule! {
    code: "api-failed",
    level: Info,
    summary: "The API answered with an error that is no verdict on the request's shape",
    why: "Authentication, billing, rate limits and outages fail a request whatever it holds.",
    help: "Retry a 429 or a 5xx with backoff; for the others, check the key, the account and the model's name.",
    sources: [Errors],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let verdict = Verdict::of(&conversation.response);
    let is_alone = conversation.subject.is_none();
    let is_under_a_rule = is_alone && matches!(verdict.causes.first(), Some(Cause::Rule(_)));
    let Some(said) = verdict.said.filter(|_| !verdict.is_refusal && !is_under_a_rule) else { return };
    let message = verdict.quote();
    let finding = match conversation.response.error.and_then(Node::tag).and_then(catalog::http_error) {
        Some(known) => report!(out, said, "the API answered {} `{}`: {message}", known.status, known.name),
        None => report!(out, said, "the API answered with an error: {message}"),
    };
    finding.about("");
    if let Some(known) = verdict.known() {
        finding.help(format!("{} {}", known.cause, known.remedy)).source(known.source);
    }
    // An error with no request is all that there is to judge, and that is no pass.
    if is_alone {
        finding.level(Level::Error);
    }
}

examples! {
    fails: [refused(request(json!({})), 529, "overloaded_error", "Overloaded")],
    passes: [exchange(request(json!({})), response([text("At 07:15.")], "end_turn"))],
}
