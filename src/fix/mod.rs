//! Repairs. A rule offers a [`Fix`] in tree edits; this module grades it, deals with what it causes, writes it back as
//! text, and checks again until nothing changes.

mod changes;
mod claims;
mod claude_code;
mod edit;
mod fixer;
mod history;
mod layout;
mod outcome;
mod restore;
mod scene;
mod settle;
mod splice;
mod thinking;
mod tidy;

pub use edit::{Fix, PLACEHOLDER, quote, text_block};
pub(crate) use fixer::Fixer;
pub use outcome::{Applied, FixOptions, FixOutcome, Fixed, Only, SideEffect, TextEdit, Unfixed, UnfixedReason};
pub(crate) use scene::assess;
pub(crate) use settle::settle;
pub use settle::{fix, fix_bytes};

/// The items in the order of their keys; equal keys keep their order. All callers share one copy of the sort.
fn ordered<T>(items: Vec<T>, key: &dyn Fn(&T) -> u64) -> Vec<T> {
    let mut keys: Vec<_> = items.iter().map(key).zip(0_usize..).collect();
    keys.sort_unstable();
    let mut items: Vec<_> = items.into_iter().map(Some).collect();
    keys.into_iter().filter_map(|(_, position)| items[position].take()).collect()
}
