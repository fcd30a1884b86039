use crate::catalog::Platform;
use crate::rules::prelude::*;

rule! {
    code: "platform-not-in-plan",
    level: Error,
    basis: Policy,
    summary: "Traffic goes to another platform than its plan states",
    why: "The platform decides who processes the data, so turnlint's policy holds traffic to the plan's.",
    help: "Send it to the plan's platform, or write a plan for this one.",
    sources: [Retention],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let (envelope, Some(planned)) = (&conversation.envelope, policy.planned.and(policy.plan.platform())) else {
        return;
    };
    let Some((platform, node)) = envelope.platform.zip(envelope.url.or(conversation.body.node)) else { return };
    // A URL does not tell who hosts a deployment.
    let may_be_planned = match platform {
        Platform::Foundry => matches!(planned, Platform::FoundryAnthropic | Platform::FoundryAzure),
        Platform::FoundryAnthropic | Platform::FoundryAzure => planned == Platform::Foundry,
        Platform::Vertex => planned == Platform::GoogleAnthropic,
        _ => false,
    };
    if platform != planned && !may_be_planned {
        report!(out, node, "this request goes to {}, and the plan is for {}", platform.label(), planned.label());
    }
}

examples! {
    fails: [
        held(
            with(plan([search_tool()], json!({})), json!({ "platform": "claude-on-aws" })),
            [json!({ "request": { "url": "https://api.anthropic.com/v1/messages", "body": request(json!({})) } })],
        ),
    ],
    passes: [
        held(
            with(plan([search_tool()], json!({})), json!({ "platform": "claude-api" })),
            [json!({ "request": { "url": "https://api.anthropic.com/v1/messages", "body": request(json!({})) } })],
        ),
    ],
}
