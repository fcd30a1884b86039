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
