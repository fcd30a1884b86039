use crate::rules::prelude::*;

rule! {
    code: "effort-unsupported",
    level: Error,
    summary: "The effort level is refused by the model, or with this type of thinking",
    why: "Opus 4.6 lacks `xhigh`. The two highest levels cannot go with `between_tools` thinking, nor on Opus 5 and Haiku \
          5.5 with thinking disabled.",
    help: "Use `high`, or adaptive thinking on a model that has the level.",
    sources: [Errors, Thinking, Corpus],
    api_errors: ["This model does not support effort level", "effort * is not supported when thinking"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(effort) = conversation.body.output_config.and_then(|config| config.get("effort")) else { return };
    let model = conversation.envelope.model;
    if let Some(model) = model.filter(|model| model.refused_efforts.iter().any(|level| effort.is(level))) {
        report!(out, effort, "`{}` does not support effort `{effort}`", model.id);
    } else if let Some(kind) = conversation.body.thinking.and_then(|thinking| thinking.get("type"))
        && (effort.is("xhigh") || effort.is("max"))
        && (kind.is("between_tools")
            || kind.is("disabled") && model.is_some_and(|model| model.top_effort_needs_thinking))
    {
        report!(out, effort, "effort `{effort}` cannot go with `{kind}` thinking")
            .related(kind, "thinking is set here");
    }
}

examples! {
    fails: [
        request(json!({ "model": "claude-opus-4-6", "output_config": { "effort": "xhigh" } })),
        request(json!({ "model": "claude-opus-5", "thinking": { "type": "disabled" }, "output_config": { "effort": "max" } })),
    ],
    passes: [
        request(json!({ "model": "claude-opus-4-6", "output_config": { "effort": "max" } })),
        request(json!({ "model": "claude-opus-5", "output_config": { "effort": "xhigh" } })),
    ],
}
