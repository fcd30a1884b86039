//! Runs every rule on each exchange that a reader yields.

use std::rc::Rc;

use super::governance::Oversight;
use super::ledger::Ledger;
use super::settings::Settings;
use crate::conversation::{Conversation, Earlier, History};
use crate::explain::causes_of;
use crate::fix::{self, Fixer};
use crate::formats::error_text::ErrorReport;
use crate::formats::{Document, Exchange, Problem, Sink};
use crate::report::InputKind;
use crate::rules::{self, Finding};

pub(super) struct Checker {
    pub settings: Rc<Settings>,
    pub kind: Option<InputKind>,
    pub form: Option<&'static str>,
    pub skipped: Option<u32>,
    pub history: History,
    pub ledger: Ledger,
    /// None until there is a plan or a trace.
    pub oversight: Option<Box<Oversight>>,
    pub fixer: Option<Box<Fixer>>,
    /// How many exchanges there have been.
    pub ordinal: u64,
}

impl Checker {
    #[inline(always)]
    pub fn new(settings: Rc<Settings>) -> Self {
        let oversight = settings.plan.as_deref().map(Oversight::of_plan);
        let (history, ledger) = (History::default(), Ledger::default());
        Self { settings, kind: None, form: None, skipped: None, history, ledger, oversight, fixer: None, ordinal: 0 }
    }
}

impl Sink for Checker {
    fn recognise(&mut self, kind: InputKind) {
        self.kind.get_or_insert(kind);
    }

    fn exchange(&mut self, exchange: &Exchange) {
        self.ordinal += 1;
        let conversation = Conversation::new(exchange, &self.settings.assumptions, &self.history);
        let mut findings = self.oversight.as_mut().map_or(Vec::new(), |it| it.departures(&conversation));
        rules::run(&conversation, &mut findings);
        if let Some(oversight) = &self.oversight {
            oversight.reconcile(&conversation, &mut findings);
        }
        if let Some(fixer) = &self.fixer {
            fixer.recall_precedents(&conversation, &mut findings);
        }
        fix::assess(&conversation, &mut findings);
        if let Some(fixer) = &mut self.fixer {
            fixer.take(&conversation, &mut findings, &|finding| self.settings.level_of(finding).is_some());
        }
        if let Some(earlier) = conversation.earlier {
            self.ledger.withdraw_provisional(earlier.ordinal);
        }
        self.ledger.record(findings, self.ordinal, &self.settings);
        let mut to_remember = Earlier::of(&conversation, self.ordinal);
        if let Some(response) = to_remember.as_mut().filter(|_| self.history.keeps_json) {
            response.keep_json(&conversation);
        }
        drop(conversation);
        if let Some(response) = to_remember {
            self.history.remember(response);
        }
    }

    fn problem(&mut self, problem: Problem) {
        let mut finding = Finding::new(rules::input::rule_for(problem.kind), problem.place, problem.message);
        finding.subject ^= finding.place.bytes.start as u64;
        if let Some(oversight) = &self.oversight {
            finding = oversight.on_damage(finding);
        }
        self.ledger.record(vec![finding], self.ordinal + 1, &self.settings);
    }

    fn name_form(&mut self, form: &'static str) {
        self.form.get_or_insert(form);
    }

    fn skip(&mut self) {
        *self.skipped.get_or_insert(0) += 1;
    }

    fn filename(&self) -> &str {
        &self.settings.filename
    }

    fn knows_error(&self, error: &ErrorReport) -> bool {
        !causes_of(error, "").is_empty()
    }

    fn document(&mut self, document: Document) {
        self.read_document(document);
    }
}
