//! Turns findings into the report, with every text redacted.

use std::borrow::Cow;

use super::redact::redact;
use super::{Evidence, FixOffer, Gap, InputKind, Issue, Related, Report, Severity};
use crate::catalog::Source;
use crate::rules::Finding;
use crate::syntax::Place;

impl Report {
    pub(crate) fn new(kind: InputKind, findings: Vec<Finding>) -> Self {
        let (mut issues, mut coverage_gaps, mut used) = (Vec::new(), Vec::new(), 0_u64);
        for finding in findings.into_iter().filter(|finding| !finding.is_void) {
            used |= sources_of(&finding).fold(0, |set, source| set | 1 << source as u8);
            match finding.level.severity() {
                Some(severity) => issues.push(issue(finding, severity)),
                None => coverage_gaps.push(gap(finding)),
            }
        }
        Self {
            valid: kind != InputKind::Unknown && issues.iter().all(|issue| issue.severity != Severity::Error),
            kind,
            form: None,
            skipped: None,
            silenced: None,
            issues,
            coverage_gaps,
            evidence: Evidence::of_set(used),
            residual_risks: Vec::new(),
        }
    }
}

impl Evidence {
    /// The set has a bit for each [`Source`].
    pub(crate) fn of_set(mut sources: u64) -> Vec<Self> {
        let mut evidence = Vec::new();
        while sources != 0 {
            evidence.push(Self::from(&Source::ALL[sources.trailing_zeros() as usize]));
            sources &= sources - 1;
        }
        evidence
    }
}

impl From<&Source> for Evidence {
    fn from(source: &Source) -> Self {
        Self { id: source.id(), url: source.url(), read: source.read(), official: source.is_official() }
    }
}

fn sources_of(finding: &Finding) -> impl Iterator<Item = Source> {
    let own = finding.rule.sources;
    own.iter().copied().chain(finding.source.filter(|extra| !own.contains(extra)))
}

fn issue(finding: Finding, severity: Severity) -> Issue {
    let fix = finding.fix.as_ref();
    Issue {
        code: finding.rule.code,
        fault: finding.fault(),
        fix: fix.filter(|fix| fix.declined.is_none()).map(|fix| FixOffer { grade: fix.grade, title: fix.title }),
        unfixable: fix.and_then(|fix| fix.declined),
        severity,
        sources: sources_of(&finding).map(Source::id).collect(),
        message: redacted(finding.message),
        help: finding.help.map_or(finding.rule.help.into(), |help| redacted(help).into()),
        pointer: redacted(finding.place.pointer),
        range: finding.place.range,
        excerpt: finding.place.excerpt,
        related: finding.related.into_iter().map(related).collect(),
        api_path: finding.api_path.map(redacted),
        count: (finding.count > 1).then_some(finding.count),
    }
}

fn related((message, place): (String, Place)) -> Related {
    Related { message: redacted(message), pointer: redacted(place.pointer), range: place.range, excerpt: place.excerpt }
}

fn gap(finding: Finding) -> Gap {
    let Finding { rule, message, place, .. } = finding;
    Gap {
        code: rule.code,
        message: redacted(message),
        pointer: redacted(place.pointer),
        range: place.range,
        excerpt: place.excerpt,
    }
}

fn redacted(text: String) -> String {
    match redact(&text) {
        Cow::Borrowed(_) => text,
        Cow::Owned(masked) => masked,
    }
}
