//! Where a policy and a rule of the API see one cause, one of them speaks.

use rustc_hash::FxHashMap;

use super::eligibility_unknown;
use crate::rules::prelude::*;
use crate::rules::{Basis, Finding};

/// Codes that say less than a policy's error at the same place.
const SUPERSEDED: [&str; 5] = [
    "field-not-permitted",
    "result-outside-domains",
    "caller-bypassed",
    "continuation-tools-changed",
    "pause-unbounded",
];

pub fn reconcile(plan: &Plan, conversation: &Conversation, findings: &mut Vec<Finding>) {
    let is_breach = |finding: &&Finding| finding.rule.basis == Basis::Policy && finding.level == Level::Error;
    let start = |finding: &Finding| finding.place.bytes.start as u64;
    let breaches: FxHashMap<u64, usize> = findings.iter().filter(is_breach).map(start).zip(0..).collect();
    let has_bound = plan.setting(&["continuation", "max_pause_turns"]).is_some();
    let lacks_waiting_tool = findings.iter().any(|it| it.rule.code == "waiting-tool-undeclared" && !it.is_void);
    for finding in findings.iter_mut() {
        let code = finding.rule.code;
        finding.is_void |= SUPERSEDED.contains(&code) && breaches.contains_key(&start(finding));
        finding.is_void |= has_bound && code == "pause-unbounded";
        finding.is_void |= lacks_waiting_tool && code == "continuation-breaks-plan";
    }
    if plan.has_arrangement() {
        eligibility_unknown::raise_gaps(conversation, findings);
    }
}
