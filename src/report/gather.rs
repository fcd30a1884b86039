//! Turns findings into the report, with every text redacted.

use std::borrow::Cow;

use super::redact::redact;
use super::{Evidence, FixOffer, Gap, InputKind, Issue, Related, Report, Severity};
use crate::catalog::Source;
use crate::rules::Finding;
use crate::syntax::Place;

impl Report {
    /// Each finding comes with the number of exchanges that hold it.
    pub(crate) fn new(kind: InputKind, findings: &mut dyn Iterator<Item = (Finding, u32)>) -> Self {
        let (mut issues, mut coverage_gaps, mut used) = (Vec::new(), Vec::new(), 0_u64);
        for (finding, count) in findings {
            used |= sources_of(&finding).fold(0, |set, source| set | 1 << source as u8);
            match finding.level.severity() {
                Some(severity) => issues.push(issue(finding, severity, count)),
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
            evidence: Source::ALL.iter().filter(|&&source| used & 1 << source as u8 != 0).map(Evidence::from).collect(),
            residual_risks: Vec::new(),
        }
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

fn issue(finding: Finding, severity: Severity, count: u32) -> Issue {
    let fix = finding.fix.as_ref();
    Issue {
        code: finding.rule.code,
        fault: finding.fault(),
        fix: fix.filter(|fix| fix.declined.is_none()).map(|fix| FixOffer { grade: fix.grade, title: fix.title }),
        unfixable: fix.and_then(|fix| fix.declined),
        severity,
        sources: sources_of(&finding).map(Source::id).collect(),
        message: redacted(finding.message),
        help: finding.help.map_or_else(|| finding.rule.help.to_owned(), redacted),
        pointer: redacted(finding.place.pointer),
        range: finding.place.range,
        excerpt: finding.place.excerpt,
        related: finding.related.into_iter().map(related).collect(),
        api_path: finding.api_path.map(redacted),
        count: (count > 1).then_some(count),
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
