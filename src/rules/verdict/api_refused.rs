use super::is_refusal;
use crate::rules::Finding;
use crate::rules::api_text::{ErrorText, leading_path};
use crate::rules::prelude::*;

rule! {
    code: "api-refused",
    level: Error,
    summary: "The API refused a request, and no rule explains why",
    why: "The cause lies outside the input, such as a token count, a file or an organization's setting, or turnlint has \
          no rule for it. When a rule does explain a refusal, its issue points at the API's message instead.",
    help: "Read the API's message. Its path counts neighbouring messages of one role as one.",
    sources: [Errors],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    if !is_refusal(&conversation.response) {
        return;
    }
    let said = conversation.response.error.and_then(|error| error.get("message"));
    let message = said.and_then(Node::as_str).unwrap_or_default();
    if let Some(finding) = explanation(out.found(), message) {
        finding.level(Level::Error);
        if let Some(said) = said {
            finding.related(said, "the API refused the request for this");
        }
        return;
    }
    let pointed_at = leading_path(message).and_then(|path| conversation.node_at_api_path(path));
    let Some(node) = pointed_at.or(said).or(conversation.body.node) else { return };
    let finding = match said {
        Some(said) => report!(out, node, "the API refused the request: {said}"),
        None => report!(out, node, "the API refused the request, and its message is not in the capture"),
    };
    finding.is_void = false;
    if let Some(said) = said.filter(|_| pointed_at.is_some()) {
        finding.related(said, "the API's message");
    }
}

/// The finding that fits the message best: by its rule's known texts, by its place, or by naming the same field.
fn explanation<'a>(findings: &'a mut [Finding], message: &str) -> Option<&'a mut Finding> {
    let text = ErrorText::new(message);
    let path = leading_path(message).map(|path| format!("{path}."));
    let fit = |finding: &Finding| {
        let own = finding.api_path.as_deref().map(|own| format!("{own}."));
        let is_there = own
            .as_ref()
            .zip(path.as_ref())
            .is_some_and(|(own, path)| own.starts_with(path.as_str()) || path.starts_with(own.as_str()));
        let field = finding.api_path.as_deref().and_then(|own| own.rsplit('.').next()).filter(|field| field.len() > 5);
        let is_error = finding.level == Level::Error;
        let has_text = finding.rule.api_errors.iter().any(|pattern| text.matches(pattern));
        (
            has_text,
            is_there && (is_error || has_text),
            is_error && path.is_none() && field.is_some_and(|field| message.contains(field)),
        )
    };
    let faults = findings
        .iter_mut()
        .rev()
        .filter(|finding| matches!(finding.level, Level::Error | Level::Warning) && !finding.is_void);
    faults.max_by_key(|finding| fit(finding)).filter(|finding| fit(finding) != (false, false, false))
}

examples! {
    fails: [
        refused(request(json!({})), 400, "invalid_request_error", "prompt is too long: 200016 tokens > 200000 maximum"),
        refused(request(json!({ "messages": [ask(), user([text("And back?")])] })), 400, "invalid_request_error", "messages.0.content.1: not allowed"),
    ],
    passes: [refused(request(json!({})), 429, "rate_limit_error", "Too many requests")],
}
