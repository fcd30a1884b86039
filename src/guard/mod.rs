//! Judges live traffic, one request or finished exchange at a time. `js/guard` only moves the bytes.
//!
//! Each input is the JSON of one exchange, with each body as [`write_body`] writes it.

mod notice;
mod recording;
mod route;

use std::rc::Rc;

use rustc_hash::FxHashMap;
use serde::Serialize;

pub use notice::{GuardReport, GuardReportKind};
pub use recording::recording;
pub use route::Route;

use crate::engine::{Carried, Session, Settings};
use crate::fix::{self, FixOptions};
use crate::options::Options;
use crate::report::{InputKind, Issue, Report, Severity};
use crate::rules::{self, Basis};
use crate::syntax::{Buffer, Tree, digest_pair, digest_text, write_json_string};

/// Past this many distinct reports, the guard forgets which it has made.
const MAX_REMEMBERED: usize = 50_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mode {
    Warn,
    Block,
    Repair { with_unsafe: bool },
}

pub struct Guard {
    settings: Rc<Settings>,
    has_plan: bool,
    mode: Mode,
    /// The plan claims zero data retention or HIPAA readiness.
    bars_retention: bool,
    carried: Carried,
    /// A set, of the type that the engine uses elsewhere.
    reported: FxHashMap<u64, usize>,
}

/// What to do with a request.
#[derive(Default, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct GuardVerdict {
    /// Those not made before.
    pub reports: Vec<GuardReport>,
    /// Answer with a 400 that has this message, and send nothing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub refusal: Option<String>,
    /// Send this body instead.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub body: Option<String>,
}

impl Guard {
    /// Fails for options that make no sense, an invalid plan among them.
    pub fn new(options: &Options, mode: Mode) -> Result<Self, String> {
        let settings = Settings::new(&Options { without_ranges: true, excerpts: false, ..options.clone() })?;
        let mut bars_retention = false;
        if let Some(plan) = &options.plan {
            let report = crate::check(plan, &Options { plan: None, ..options.clone() })?;
            if !report.valid || report.kind != InputKind::Plan {
                return Err(notice::invalid_plan(&report));
            }
            let described = crate::plan::describe(plan);
            bars_retention = described.zdr || described.hipaa;
        }
        let mut carried = Carried::default();
        carried.history.keeps_json = matches!(mode, Mode::Repair { .. });
        Ok(Self {
            settings,
            has_plan: options.plan.is_some(),
            mode,
            bars_retention,
            carried,
            reported: FxHashMap::default(),
        })
    }

    pub fn route(&self, method: &str, url: &str, has_version_header: bool) -> Route {
        Route::of(method, url, has_version_header, self.bars_retention)
    }

    /// Judges a request before it is sent. A body that a signature covers cannot be changed.
    pub fn before(&mut self, exchange: &str, is_signed: bool) -> GuardVerdict {
        let mut verdict = GuardVerdict::default();
        if !self.has_plan && route::is_for_another_provider(exchange) {
            return verdict;
        }
        let report = match self.mode {
            Mode::Repair { with_unsafe } if !is_signed => self.repair(exchange, with_unsafe, &mut verdict),
            _ => self.check(exchange),
        };
        let barring: Vec<_> = report.issues.iter().filter(|issue| self.bars(issue)).collect();
        if !barring.is_empty() {
            verdict = GuardVerdict { refusal: Some(notice::refusal(&barring)), ..GuardVerdict::default() };
        }
        for issue in faults(&report) {
            let kind = if self.bars(issue) { GuardReportKind::Blocked } else { GuardReportKind::Issue };
            verdict.reports.extend(self.is_new(issue.fault).then(|| GuardReport::of(kind, issue)));
        }
        verdict
    }

    /// Judges a response, and remembers it for the requests that follow. One that the caller gave up on is not at
    /// fault for stopping short.
    pub fn after(&mut self, exchange: &str, was_given_up: bool) -> Vec<GuardReport> {
        if !self.has_plan && route::is_for_another_provider(exchange) {
            return Vec::new();
        }
        let report = self.check(exchange);
        let mut reports = Vec::new();
        for issue in faults(&report).filter(|_| !was_given_up) {
            let (kind, key) = match notice::explains_refusal(issue) {
                true => (GuardReportKind::Refused, !issue.fault),
                false => (GuardReportKind::Issue, issue.fault),
            };
            reports.extend(self.is_new(key).then(|| GuardReport::of(kind, issue)));
        }
        reports
    }

    fn check(&mut self, exchange: &str) -> Report {
        Session::new(&self.settings).check_carrying(exchange, &mut self.carried)
    }

    /// The report on what is left.
    fn repair(&mut self, exchange: &str, with_unsafe: bool, verdict: &mut GuardVerdict) -> Report {
        if self.has_plan {
            // A breach blocks even if a repair would take it out of the history.
            let report = self.check(exchange);
            if report.issues.iter().any(|issue| self.bars(issue)) {
                return report;
            }
        }
        let wanted = FixOptions { with_unsafe, only: None, is_live: true };
        let fixed = fix::settle(exchange, &self.settings, &wanted, Some(&mut self.carried));
        verdict.body = fixed.output.as_deref().and_then(request_body);
        for applied in &fixed.outcome.applied {
            let is_new = self.is_new(digest_pair(applied.fault, digest_text(applied.title)));
            verdict.reports.extend(is_new.then(|| GuardReport::of_fix(applied)));
        }
        if !verdict.reports.is_empty() {
            verdict.reports.extend(fixed.outcome.side_effects.iter().map(GuardReport::of_side_effect));
        }
        fixed.outcome.report
    }

    /// Under a plan, what could not be read is barred like a breach.
    fn bars(&self, issue: &Issue) -> bool {
        let is_of_the_api = rules::by_code(issue.code).is_some_and(|rule| rule.basis == Basis::Api);
        issue.severity == Severity::Error && (self.mode == Mode::Block || self.has_plan && !is_of_the_api)
    }

    fn is_new(&mut self, key: u64) -> bool {
        if self.reported.len() >= MAX_REMEMBERED {
            self.reported.clear();
        }
        self.reported.insert(key, 0).is_none()
    }
}

fn faults(report: &Report) -> impl Iterator<Item = &Issue> {
    report.issues.iter().filter(|issue| issue.severity != Severity::Info)
}

fn request_body(exchange: &str) -> Option<String> {
    let buffer = Buffer::input(exchange);
    Tree::parse(&buffer).root().at(&["request", "body"]).map(|body| body.as_str().unwrap_or(body.raw()).to_owned())
}

/// Adds a body to an exchange's JSON. Anything but exactly one object is quoted, or it could add members of its own.
pub fn write_body(body: &str, exchange: &mut String) {
    let buffer = Buffer::input(body);
    let tree = Tree::parse(&buffer);
    if tree.is_strict() && tree.root().is_object() && tree.root().raw().len() == body.len() {
        exchange.reserve_exact(body.len() + 1024);
        exchange.push_str(body);
    } else {
        write_json_string(body, exchange);
    }
}
