use super::Verdict;
use crate::explain::{ApiPlace, Cause, Concern, Explanation};
use crate::formats::error_text::api_path_in;
use crate::rules::Finding;
use crate::rules::api_text::leading_path;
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

const LARGEST_LISTED: usize = 5;

fn check(conversation: &Conversation, out: &mut Reporter) {
    let verdict = Verdict::of(&conversation.response);
    if conversation.subject.is_none() && name_likeliest_rule(&verdict, out) || !verdict.is_refusal {
        return;
    }
    if let Some(finding) = explanation(out.found(), &verdict) {
        finding.level(Level::Error);
        if let Some(said) = verdict.said {
            finding.related(said, "the API refused the request for this").is_refused = true;
        }
        return;
    }

    let pointed_at = path_in(&verdict.message).and_then(|path| conversation.node_at_api_path(path));
    let Some(node) = pointed_at.or(verdict.said).or(conversation.body.node) else { return };
    let finding = match verdict.said {
        Some(_) => report!(out, node, "the API refused the request: {}", verdict.quote()),
        None => report!(out, node, "the API refused the request, and its message is not in the capture"),
    };
    finding.is_void = false;
    if let Some(said) = verdict.said.filter(|_| pointed_at.is_some()) {
        finding.related(said, "the API's message");
    }
    match verdict.causes.first() {
        Some(Cause::Known(known)) => _ = finding.help(format!("{} {}", known.cause, known.remedy)).source(known.source),
        Some(Cause::Rule(rule)) => {
            finding
                .help(format!("This text usually means `{}`, which the input does not show. {}", rule.code, rule.help));
        }
        None => {}
    }
    if verdict.known().is_some_and(|known| known.concern == Concern::Size) || conversation.response.status == Some(413)
    {
        list_largest_blocks(conversation, finding);
    }
}

/// With no request to look at, the text alone must name the rule. Tells whether it did.
fn name_likeliest_rule(verdict: &Verdict, out: &mut Reporter) -> bool {
    let (Some(said), Some(&Cause::Rule(rule))) = (verdict.said, verdict.causes.first()) else { return false };
    let mut help = format!("{} {}", rule.why, rule.help);
    if let Some(ApiPlace { path, meaning }) = ApiPlace::named_in(&verdict.message) {
        help += &format!(" `{path}` is {meaning}.");
    }
    let others: Vec<_> = verdict.causes[1..].iter().map(|&cause| Explanation::from(cause).code).collect();
    if !others.is_empty() {
        help += &format!(" The same text can mean `{}`: check the request to see which.", others.join("`, `"));
    }
    report!(out.under(rule), said, "the API refused a request: {}", verdict.quote()).level(Level::Error).help(help);
    true
}

fn path_in(message: &str) -> Option<&str> {
    leading_path(message).or_else(|| Some(&message[api_path_in(message)?]))
}

/// The finding that fits the message best: by its rule's known texts, by its place, or by naming the same field.
fn explanation<'a>(findings: &'a mut [Finding], verdict: &Verdict) -> Option<&'a mut Finding> {
    let path = path_in(&verdict.message).map(|path| format!("{path}."));
    let fit = |finding: &Finding| {
        let own = finding.api_path.as_deref().map(|own| format!("{own}."));
        let is_there = own
            .as_ref()
            .zip(path.as_ref())
            .is_some_and(|(own, path)| own.starts_with(path.as_str()) || path.starts_with(own.as_str()));
        let field = finding.api_path.as_deref().and_then(|own| own.rsplit('.').next()).filter(|field| field.len() > 5);
        let is_error = finding.level == Level::Error;
        let has_text =
            verdict.causes.iter().any(|cause| matches!(cause, Cause::Rule(it) if it.code == finding.rule.code));
        (
            has_text,
            is_there && (is_error || has_text),
            is_error && path.is_none() && field.is_some_and(|field| verdict.message.contains(field)),
        )
    };
    let faults = findings
        .iter_mut()
        .rev()
        .filter(|finding| matches!(finding.level, Level::Error | Level::Warning) && !finding.is_void);
    faults.max_by_key(|finding| fit(finding)).filter(|finding| fit(finding) != (false, false, false))
}

fn list_largest_blocks(conversation: &Conversation, finding: &mut Finding) {
    let mut largest: Vec<Node> = Vec::new();
    for block in conversation.sent_blocks().iter().filter(|block| block.node.raw().len() >= 1000) {
        let rank = largest.partition_point(|larger| larger.raw().len() >= block.node.raw().len());
        largest.insert(rank, block.node);
        largest.truncate(LARGEST_LISTED);
    }
    for block in largest {
        let (kind, kilobytes) = (block.tag().unwrap_or("text"), block.raw().len() / 1000);
        finding.related(block, &format!("one of the largest blocks: `{kind}`, {kilobytes} KB"));
    }
}

examples! {
    fails: [
        refused(request(json!({})), 400, "invalid_request_error", "prompt is too long: 200016 tokens > 200000 maximum"),
        refused(request(json!({ "messages": [ask(), user([text("And back?")])] })), 400, "invalid_request_error", "messages.0.content.1: not allowed"),
    ],
    passes: [refused(request(json!({})), 429, "rate_limit_error", "Too many requests")],
}
