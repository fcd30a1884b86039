use super::sampling_removed;
use crate::rules::prelude::*;

rule! {
    code: "sampling-conflict",
    level: Error,
    summary: "`temperature` is set beside `top_p` or thinking",
    why: "Models from 4.1 on take only one of `temperature` and `top_p`. With thinking on, the temperature must be 1.",
    help: "Leave `temperature` out.",
    sources: [Reports],
    api_errors: ["`temperature` and `top_p` cannot both be specified", "`temperature` may only be set to 1 when thinking"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let body = &conversation.body;
    let Some(temperature) = body.temperature else { return };
    if out.found().iter().any(|finding| std::ptr::eq(finding.rule, &sampling_removed::RULE)) {
        return;
    }
    let is_lowered = temperature.as_thousandths().is_some_and(|value| (0..1000).contains(&value));
    if let Some(thinking) = body.active_thinking().filter(|_| is_lowered) {
        report!(out, temperature, "`temperature` must be 1 while thinking is on")
            .related(thinking, "thinking is set here");
    } else if let Some(top_p) = body.top_p.filter(|top_p| top_p.as_thousandths() >= Some(0))
        && let Some(model) = conversation.envelope.model.filter(|model| model.generation >= 41)
    {
        report!(out, temperature, "`{}` refuses `temperature` with `top_p`", model.id)
            .related(top_p, "`top_p` is set here");
    }
}

examples! {
    fails: [
        request(json!({ "temperature": 0.7, "top_p": 0.9 })),
        request(json!({ "temperature": 0, "thinking": { "type": "adaptive" } })),
    ],
    passes: [
        request(json!({ "temperature": 1, "thinking": { "type": "adaptive" } })),
        request(json!({ "temperature": 0, "thinking": { "type": "disabled" } })),
    ],
}
