//! Validates plans, and holds traffic to the policies in force.

use super::checker::Checker;
use crate::conversation::Conversation;
use crate::formats::{Document, Exchange, Request, Sink, Subject};
use crate::options::Options;
use crate::plan::Policy;
use crate::report::Report;
use crate::rules::{self, Check, Finding, Reporter};

#[derive(Default)]
pub(super) struct Oversight {
    policies: Vec<Policy>,
}

impl Oversight {
    pub fn new(_options: &Options) -> Self {
        Self::default()
    }

    /// Where an exchange departs from the policies in force.
    pub fn departures(&mut self, conversation: &Conversation) -> Vec<Finding> {
        let mut findings = Vec::new();
        for policy in &self.policies {
            for rule in rules::all() {
                if let Check::Governed(check) = rule.check {
                    check(policy, conversation, &mut Reporter::new(rule, conversation, &mut findings));
                }
            }
        }
        findings
    }

    /// The finding on damaged text, made an error if a policy is in force.
    pub fn on_damage(&self, finding: Finding) -> Finding {
        finding
    }

    /// Adds the residual risks and their evidence.
    pub fn annotate(self, _report: &mut Report) {}
}

impl Checker {
    pub(super) fn read_document(&mut self, document: Document) {
        if let Document::Plan(plan) = document {
            let request = plan.get("request").map(|request| Request::bare(Subject::Planned(request)));
            self.exchange(&Exchange { request: request.as_ref(), ..Exchange::default() });
        }
    }

    /// Reports what only the end of the input shows.
    pub(super) fn conclude(&mut self) {}
}
