use super::is_refusal;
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
    let Some(error) = conversation.response.error.filter(|_| !is_refusal(&conversation.response)) else { return };
    let message = error.get("message").unwrap_or(error);
    match error.tag().and_then(catalog::http_error) {
        Some(known) => report!(out, message, "the API answered {} `{}`: {message}", known.status, known.name),
        None => report!(out, message, "the API answered with an error: {message}"),
    }
    .about("");
}

examples! {
    fails: [refused(request(json!({})), 529, "overloaded_error", "Overloaded")],
    passes: [exchange(request(json!({})), response([text("At 07:15.")], "end_turn"))],
}
