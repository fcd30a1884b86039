//! Keeps each distinct finding once, with a count of the exchanges that repeat it.

use rustc_hash::FxHashMap;

use super::settings::Settings;
use crate::fix::Fix;
use crate::order::ordered;
use crate::rules::{Finding, Level, MAX_FINDINGS};
use crate::syntax::Place;

#[derive(Default)]
pub(super) struct Ledger {
    entries: Vec<Finding>,
    by_fault: FxHashMap<u64, usize>,
    /// A set of faults. It has the type of `by_fault` so that the WebAssembly holds one hash table.
    silenced: FxHashMap<u64, usize>,
    /// The entries that may yet be withdrawn, by the exchange that last held them.
    provisional: Vec<(u64, usize)>,
    /// The entries before this one have their ranges.
    located: usize,
}

impl Ledger {
    pub fn record(&mut self, findings: Vec<Finding>, exchange: u64, settings: &Settings) {
        if findings.is_empty() {
            return;
        }
        for mut finding in ordered(findings, &|finding| finding.place.bytes.start as u64) {
            if finding.is_void {
                continue;
            }
            if let Some(level) = settings.level_of(&finding) {
                finding.level = level;
                self.add(finding, exchange);
            } else if self.silenced.len() < MAX_FINDINGS {
                self.silenced.insert(finding.fault(), 0);
            }
        }
    }

    /// How many distinct faults the options silenced, if any.
    pub fn silenced(&self) -> Option<usize> {
        Some(self.silenced.len()).filter(|&count| count > 0)
    }

    /// A later request has gone on from this exchange, so what was pending there no longer is.
    pub fn withdraw_provisional(&mut self, exchange: u64) {
        let start = self.provisional.partition_point(|&(held_by, _)| held_by < exchange);
        for &(_, position) in self.provisional[start..].iter().take_while(|(held_by, _)| *held_by == exchange) {
            let entry = &mut self.entries[position];
            entry.is_void = entry.last_exchange == exchange;
        }
    }

    pub fn has_errors(&self) -> bool {
        self.entries.iter().any(|entry| entry.level == Level::Error)
    }

    /// Visits the places recorded since this was last called.
    pub fn for_new_places(&mut self, visit: &mut dyn FnMut(&mut Place)) {
        let start = std::mem::replace(&mut self.located, self.entries.len());
        for finding in &mut self.entries[start..] {
            visit(&mut finding.place);
            finding.related.iter_mut().for_each(|(_, place)| visit(place));
        }
    }

    pub fn take_findings(&mut self) -> Vec<Finding> {
        std::mem::take(&mut self.entries)
    }

    fn add(&mut self, mut finding: Finding, exchange: u64) {
        let position = self.entries.len();
        if position > MAX_FINDINGS {
            return;
        }
        if position == MAX_FINDINGS {
            finding = Finding::past_limit(finding.place);
        }
        let fault = finding.fault();
        finding.fix.iter_mut().for_each(Fix::forget_edits);
        let is_provisional = finding.is_provisional;
        let known = self.by_fault.get(&fault).copied().filter(|&known| !self.entries[known].is_void);
        if let Some(entry) = known.map(|known| &mut self.entries[known]) {
            entry.count += u32::from(entry.last_exchange != exchange);
            entry.last_exchange = exchange;
            if finding.is_refused && !entry.is_refused {
                entry.related.extend(finding.related.pop());
                (entry.is_refused, self.located) = (true, self.located.min(known.unwrap_or_default()));
            }
            // A fault that first stood in a response can be fixed in the requests that send it back.
            if entry.fix.as_ref().is_none_or(|fix| fix.declined.is_some()) && finding.fix.is_some() {
                entry.fix = finding.fix;
            }
        } else {
            self.by_fault.insert(fault, position);
            finding.last_exchange = exchange;
            self.entries.push(finding);
        }
        if is_provisional {
            self.provisional.push((exchange, known.unwrap_or(position)));
        }
    }
}
