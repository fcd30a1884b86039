//! One pass: picks the fixes that can be made together in each exchange, and turns them into splices.

use rustc_hash::FxHashMap;

use super::claims::Claims;
use super::edit::{Action, Edit};
use super::scene::Scene;
use super::splice::{self, Patch, Splice};
use super::tidy::Tidy;
use super::{Applied, Fix, FixOptions, Only, SideEffect, claude_code};
use crate::conversation::Conversation;
use crate::report::redact::redact;
use crate::report::{Grade, Severity};
use crate::rules::{Finding, Level};
use crate::syntax::{digest_pair, digest_text};

const MAX_PRECEDENTS: usize = 50_000;

#[derive(Default)]
pub(crate) struct Fixer {
    pub(super) options: FixOptions,
    pub(super) applied: Vec<Applied>,
    pub(super) side_effects: Vec<SideEffect>,
    /// This pass's edits of the text.
    pub(super) splices: Vec<Splice>,
    pub(super) is_first_pass: bool,
    /// Set for the last pass, which only reports.
    pub(super) is_done: bool,
    /// The fault that `only` names, by which its repeats in later exchanges are known.
    chosen: Option<u64>,
    /// With `only`, the set of the input's own faults.
    there_before: FxHashMap<u64, usize>,
    /// The position in `applied` of each fault.
    listed: FxHashMap<u64, usize>,
    /// For live requests: how many turns a conversation had when each of its faults was first repaired.
    pub(super) precedents: FxHashMap<u64, usize>,
}

impl Fixer {
    pub fn new(options: FixOptions) -> Self {
        Self { options, ..Self::default() }
    }

    /// A client keeps its own faulty history, so a guard makes the same repair in each request. Thinking that the model
    /// wrote after the first of them is bound to the repair, and must not count against it.
    pub fn recall_precedents(&self, conversation: &Conversation, findings: &mut [Finding]) {
        if self.precedents.is_empty() {
            return;
        }
        let opening = opening_digest(conversation);
        for finding in findings {
            let turns = self.precedents.get(&digest_pair(opening, finding.fault()));
            if let Some((fix, &turns)) = finding.fix.as_mut().zip(turns) {
                fix.seen_from = turns as u32;
            }
        }
    }

    fn note_precedent(&mut self, conversation: &Conversation, key: u64) {
        if self.precedents.len() >= MAX_PRECEDENTS {
            self.precedents.clear();
        }
        self.precedents.entry(key).or_insert(conversation.sent_turns().len());
    }

    /// Takes the fixes of an exchange's findings, of those for which `is_reported` holds.
    pub fn take(
        &mut self,
        conversation: &Conversation,
        findings: &mut [Finding],
        is_reported: &dyn Fn(&Finding) -> bool,
    ) {
        let mut wanted: Vec<_> =
            findings.iter_mut().filter(|it| !it.is_void && is_reported(it) && self.wants(it)).collect();
        if wanted.is_empty() {
            return;
        }
        let scene = Scene::new(conversation);
        wanted.retain(|finding| {
            !self.options.is_live || finding.fix.as_ref().is_some_and(|fix| is_of_history(&scene, fix))
        });
        let restores = |finding: &&mut Finding| finding.fix.as_ref().is_some_and(|fix| fix.restores);
        // What looks abandoned or orphaned may be whole again once the lost blocks are back.
        if wanted.iter().any(restores) {
            wanted.retain(restores);
        }
        let (mut claims, mut tidy) = (Claims::new(&scene), Tidy::new(&scene));
        let refusal = conversation.response.error.map(|error| error.place().bytes);
        let opening = self.options.is_live.then(|| opening_digest(conversation));
        let mut lifts_refusal = false;
        for finding in wanted {
            let Some(fix) = &mut finding.fix else { continue };
            let edits = std::mem::take(&mut fix.edits).into_iter();
            let edits: Vec<_> =
                edits.filter_map(|(handle, action)| Some(Edit { target: scene.resolve(handle)?, action })).collect();
            if claims.take(&scene, &edits) {
                edits.into_iter().for_each(|edit| tidy.add(edit, fix));
                lifts_refusal |= finding.related.iter().any(|(_, place)| Some(&place.bytes) == refusal.as_ref());
                self.list(finding);
                if let Some(opening) = opening {
                    self.note_precedent(conversation, digest_pair(opening, finding.fault()));
                }
            }
        }
        let (edits, effects) = tidy.finish();
        effects.into_iter().for_each(|title| self.count(title));
        let mut patches = splice::gather(edits, &mut self.splices);
        if let Some(container) = conversation.body.messages.filter(|&it| claude_code::is_list_of_lines(it)) {
            let of_lines = patches.iter().position(|patch| patch.container == container).map(|at| patches.remove(at));
            claude_code::write(&of_lines.unwrap_or(Patch::of(container)), lifts_refusal, &mut self.splices);
        }
        patches.iter().for_each(|patch| patch.write(&mut self.splices));
    }

    fn wants(&mut self, finding: &Finding) -> bool {
        let is_chosen = self.options.only.is_some().then(|| self.is_chosen(finding));
        let fix = finding.fix.as_ref().filter(|fix| fix.declined.is_none() && !self.is_done);
        fix.is_some_and(|fix| is_chosen.unwrap_or(self.options.with_unsafe || fix.grade == Grade::Safe))
    }

    /// With one issue chosen, later passes fix only the errors that its fix brought to light.
    fn is_chosen(&mut self, finding: &Finding) -> bool {
        // Not the place, which the fix may shift.
        let wording = digest_pair(digest_text(finding.rule.code), digest_text(&finding.message));
        if !self.is_first_pass {
            return finding.level == Level::Error && !self.there_before.contains_key(&wording);
        }
        self.there_before.insert(wording, 0);
        let is_named = |only: &Only| only.code == finding.rule.code && only.pointer == redact(&finding.place.pointer);
        if self.options.only.as_ref().is_some_and(is_named) {
            self.chosen.get_or_insert(finding.fault());
        }
        self.chosen == Some(finding.fault())
    }

    /// A fault that many exchanges repeat is listed once.
    fn list(&mut self, finding: &Finding) {
        let Some(fix) = &finding.fix else { return };
        let position = *self.listed.entry(finding.fault()).or_insert(self.applied.len());
        match self.applied.get_mut(position) {
            Some(listed) => listed.grade = listed.grade.max(fix.grade),
            None => self.applied.push(Applied {
                code: finding.rule.code,
                severity: finding.level.severity().unwrap_or(Severity::Info),
                fault: finding.fault(),
                grade: fix.grade,
                title: fix.title,
                pointer: redact(&finding.place.pointer).into_owned(),
            }),
        }
    }

    fn count(&mut self, title: &'static str) {
        match self.side_effects.iter_mut().find(|effect| effect.title == title) {
            Some(effect) => effect.count += 1,
            None => self.side_effects.push(SideEffect { title, count: 1 }),
        }
    }
}

/// Tells one conversation from another.
fn opening_digest(conversation: &Conversation) -> u64 {
    conversation.sent_turns().first().map_or(0, |turn| conversation.turn_digest(turn))
}

fn is_of_history(scene: &Scene, fix: &Fix) -> bool {
    let mut edits = fix.edits.iter().filter(|(_, action)| !matches!(action, Action::Rely));
    edits.all(|(handle, _)| scene.resolve(*handle).is_some_and(|node| scene.is_in_history(node)))
}
