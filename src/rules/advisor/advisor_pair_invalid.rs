use super::pairs;
use crate::catalog::Support;
use crate::rules::prelude::*;

rule! {
    code: "advisor-pair-invalid",
    level: Error,
    summary: "This model cannot advise the request's model",
    why: "The API takes only listed pairs, in which the advisor is at least as capable as the executor.",
    help: "Choose a stronger advisor, or a weaker executor.",
    sources: [Advisor],
    api_errors: ["cannot be used as an advisor"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (advisor, executor, _) in pairs(conversation).filter(|&(_, _, support)| support == Support::No) {
        let finding = report!(out, advisor, "`{advisor}` cannot advise `{}`", executor.id);
        let choices: Vec<_> = executor.advisors().map(|model| model.id).collect();
        if !choices.is_empty() {
            finding.help(format!("Choose one of {}.", choices.join(", ")));
        }
        if let Some(model) = conversation.envelope.model_node {
            finding.related(model, "the executor");
        }
    }
}

examples! {
    fails: [with(declaring([advisor_tool("claude-sonnet-4-6")]), json!({ "model": "claude-opus-5" }))],
    passes: [declaring([advisor_tool("claude-opus-5")])],
}
