//! Validates plans, and holds traffic to the policies in force.

use super::checker::Checker;
use super::settings::Settings;
use crate::catalog::shapes::plan::MAX_MODELS;
use crate::conversation::{Assumptions, Conversation};
use crate::fix;
use crate::formats::{self, Document};
use crate::plan::risks::Risks;
use crate::plan::{McpConfig, Plan, Policy};
use crate::report::{InputKind, Report};
use crate::rules::plan::on_invalid_plan;
use crate::rules::policy::{self, plan_unverifiable};
use crate::rules::{self, Basis, Check, Finding, Level, Reporter};
use crate::syntax::{Buffer, Node, Tree};

/// A policy is kept as JSON and read anew for each exchange, as it outlives the text that it came from.
struct Kept {
    json: String,
    is_trace: bool,
}

impl Kept {
    #[inline(never)]
    fn read(&self, read: &mut dyn FnMut(Plan)) {
        let buffer = Buffer::input(&self.json);
        read(Plan { root: Tree::parse(&buffer).root(), is_trace: self.is_trace });
    }
}

#[derive(Default)]
pub(super) struct Oversight {
    /// The plan that the options give, then whatever the trace being read sets.
    in_force: Vec<Kept>,
    /// How many there were before each trace that is being read.
    before_traces: Vec<usize>,
    /// A policy has come into force, and no exchange has followed it yet.
    awaits_exchange: bool,
    risks: Risks,
}

impl Oversight {
    pub fn of_plan(json: &str) -> Box<Self> {
        let in_force = vec![Kept { json: json.to_owned(), is_trace: false }];
        Box::new(Self { in_force, awaits_exchange: true, ..Self::default() })
    }

    /// Where an exchange departs from the policies in force.
    pub fn departures(&mut self, conversation: &Conversation) -> Vec<Finding> {
        let mut findings = Vec::new();
        for kept in &self.in_force {
            kept.read(&mut |plan| {
                hold(plan, conversation, &mut findings);
                self.risks.of_traffic(&plan, conversation);
            });
            self.awaits_exchange = false;
        }
        findings
    }

    /// Weighs what the API's rules found in an exchange against the policies in force.
    pub fn reconcile(&self, conversation: &Conversation, findings: &mut Vec<Finding>) {
        for kept in &self.in_force {
            kept.read(&mut |plan| policy::reconcile(&plan, conversation, findings));
        }
    }

    /// The finding on damaged text, made an error if a policy is in force.
    pub fn on_damage(&self, finding: Finding) -> Finding {
        let may_pass = self.in_force.is_empty() || finding.level == Level::Error;
        if may_pass { finding } else { plan_unverifiable::on_damage(finding) }
    }

    /// Adds the residual risks and their evidence.
    pub fn annotate(self, report: &mut Report, plan_report: Option<&Report>) {
        self.risks.add_to(report, plan_report);
    }
}

fn hold(plan: Plan, conversation: &Conversation, findings: &mut Vec<Finding>) {
    plan.with_request(&Assumptions::default(), None, &mut |planned| {
        let policy = Policy { plan, planned: planned.is_plan().then_some(planned) };
        run_policy(&policy, conversation, findings);
    });
}

fn run_policy(policy: &Policy, conversation: &Conversation, findings: &mut Vec<Finding>) {
    for rule in rules::all() {
        if let Check::Governed(check) = rule.check {
            check(policy, conversation, &mut Reporter::new(rule, conversation, findings));
        }
    }
}

/// Adds what a plan's own governance, and the API's rules, find in its request.
fn check_request(plan: Plan, request: &Conversation, mut findings: Vec<Finding>) -> Vec<Finding> {
    if !request.is_plan() {
        return findings;
    }
    run_policy(&Policy { plan, planned: None }, request, &mut findings);
    rules::run(request, &mut findings);
    findings
}

impl Checker {
    fn oversight(&mut self) -> &mut Oversight {
        self.oversight.get_or_insert_default()
    }

    #[inline(never)]
    pub(super) fn read_document(&mut self, document: Document) {
        match document {
            Document::Plan(root) => self.validate(Plan { root, is_trace: false }),
            Document::Trace(root) => self.begin_trace(root),
            Document::TraceEnd => {
                let Oversight { in_force, before_traces, .. } = self.oversight();
                in_force.truncate(before_traces.pop().unwrap_or(usize::MAX))
            }
            Document::McpConfig(root) => self.check_mcp_config(root),
        }
    }

    /// Reports what only the end of the input shows.
    pub(super) fn conclude(&mut self) {
        let mut findings = Vec::from_iter(self.settings.plan_report.as_ref().and_then(on_invalid_plan));
        // A client's configuration is not traffic, and what is in no known form has failed already.
        if self.oversight().awaits_exchange && !matches!(self.kind, None | Some(InputKind::McpConfig)) {
            findings.push(plan_unverifiable::on_no_request());
        }
        self.record_firmly(findings);
    }

    fn validate(&mut self, plan: Plan) {
        self.ordinal += 1;
        let assumptions = self.settings.assumptions.clone();
        let mut findings = Vec::new();
        plan.with_request(&assumptions, None, &mut |request| {
            findings = self.check_plan(plan, request);
            self.oversight().risks.of_plan(&plan, request);
        });
        for model in plan.listed("models").filter(|model| model.is_string()).take(MAX_MODELS as usize) {
            plan.with_request(&assumptions, Some(model), &mut |request| {
                let mut found = check_request(plan, request, Vec::new());
                // An edit that suits one of the other models may not suit the request's own.
                found.iter_mut().for_each(|finding| finding.fix = None);
                findings.append(&mut found);
                policy::reconcile(&plan, request, &mut findings);
            });
        }
        self.record_firmly(findings);
    }

    fn check_plan(&mut self, plan: Plan, request: &Conversation) -> Vec<Finding> {
        let mut findings = if request.is_plan() { self.oversight().departures(request) } else { Vec::new() };
        for rule in rules::all() {
            if let Check::Plan(check) = rule.check {
                check(&plan, request, &mut Reporter::new(rule, request, &mut findings));
            }
        }
        let mut findings = check_request(plan, request, findings);
        policy::reconcile(&plan, request, &mut findings);
        fix::assess(request, &mut findings);
        if let Some(fixer) = &mut self.fixer {
            fixer.take(request, &mut findings, &|finding| self.settings.level_of(finding).is_some());
        }
        findings
    }

    fn begin_trace(&mut self, root: Node) {
        let is_governed = root.members().any(|(key, value)| formats::is_governing(key, value));
        if is_governed || root.member("schema_version").is_some() {
            self.validate(Plan { root, is_trace: true });
        }
        let Oversight { in_force, before_traces, .. } = self.oversight();
        before_traces.push(in_force.len());
        if let Some(plan) = root.get("plan").filter(|plan| formats::is_plan(*plan)) {
            self.validate(Plan { root: plan, is_trace: false });
            self.oversight().in_force.push(Kept { json: plan.raw().to_owned(), is_trace: false });
        }
        if is_governed {
            let json = |key| root.get(key).map_or("null", Node::raw);
            let (activation, governance) = (json("activation"), json("governance"));
            let json = format!(r#"{{"activation":{activation},"governance":{governance}}}"#);
            self.oversight().in_force.push(Kept { json, is_trace: true });
            self.oversight().awaits_exchange = true;
        }
    }

    fn check_mcp_config(&mut self, root: Node) {
        self.ordinal += 1;
        let files = &self.settings.earlier_mcp_configs;
        let buffers: Vec<_> =
            files.iter().map(|(_, text)| Buffer::input(text.trim_start_matches('\u{feff}'))).collect();
        let trees: Vec<_> = buffers.iter().map(Tree::parse).collect();
        let earlier: Vec<_> = files.iter().zip(&trees).map(|((name, _), tree)| (name.as_str(), tree.root())).collect();
        let (config, nothing) = (McpConfig { root, earlier: &earlier }, Conversation::default());
        let mut findings = Vec::new();
        for rule in rules::all() {
            if let Check::McpConfig(check) = rule.check {
                check(&config, &mut Reporter::new(rule, &nothing, &mut findings));
            }
        }
        self.ledger.record(findings, self.ordinal, &self.settings);
    }

    /// In a plan, options can raise a finding but lower none: turning off a rule of the API must not pass a bad plan.
    fn record_firmly(&mut self, mut findings: Vec<Finding>) {
        findings.retain_mut(|finding| {
            let level = self.settings.level_of(finding);
            let is_firm = finding.level == Level::Error || finding.rule.basis == Basis::Policy;
            finding.level = level.filter(|&level| !is_firm || level == Level::Error).unwrap_or(finding.level);
            is_firm || level.is_some()
        });
        self.ledger.record(findings, self.ordinal, &Settings::default());
    }
}
