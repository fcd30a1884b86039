//! What outlives a session: for the passes of a repair, and for the requests of a guard.

use std::mem::swap;

use rustc_hash::FxHashMap;

use super::checker::Checker;
use crate::conversation::History;
use crate::fix::Fixer;

#[derive(Default)]
pub(crate) struct Carried {
    pub history: History,
    pub ordinal: u64,
    pub fixer: Option<Box<Fixer>>,
    /// The fixer's, between one request and the next.
    pub precedents: FxHashMap<u64, usize>,
}

impl Carried {
    pub(super) fn swap_with(&mut self, checker: &mut Checker) {
        swap(&mut self.history, &mut checker.history);
        swap(&mut self.ordinal, &mut checker.ordinal);
        swap(&mut self.fixer, &mut checker.fixer);
    }
}
