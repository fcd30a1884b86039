use super::pairs;
use crate::catalog::Support;
use crate::rules::prelude::*;

rule! {
    code: "advisor-pair-unknown",
    level: Gap,
    summary: "No source says whether this advisor suits the request's model",
    why: "One of the two models is newer than the table of valid pairs.",
    help: "Look the pair up in the advisor tool's page.",
    sources: [Advisor],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (advisor, executor, _) in pairs(conversation).filter(|&(_, _, support)| support == Support::Unknown) {
        report!(out, advisor, "no source says whether `{advisor}` can advise `{}`", executor.id);
    }
}

examples! {
    fails: [declaring([advisor_tool("claude-opus-5-6")])],
    passes: [declaring([advisor_tool("claude-opus-5")])],
}
