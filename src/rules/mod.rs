//! Every rule, a folder per family. A rule's code, text, check and examples sit together in one file.

#[macro_use]
mod rule;

pub mod api_text;
#[cfg(not(target_arch = "wasm32"))]
pub mod examples;
mod reporter;

mod betas;
mod caching;
pub mod input;
mod pairing;
mod shape;

pub use reporter::{Finding, Reporter};
pub use rule::{Basis, Check, Family, Level, Rule};

/// What a rule's file needs.
mod prelude {
    pub(super) use super::{Level, Reporter};
    pub(super) use crate::catalog::{self, BlockKind, ToolFamily};
    pub(super) use crate::conversation::{CallState, Conversation, Fit, Role};
    pub(super) use crate::report::Grade::{Safe, Unsafe};
    pub(super) use crate::syntax::Node;
}

/// In the order that they run.
#[rustfmt::skip]
pub static FAMILIES: &[&Family] = &[
    &input::FAMILY,
    &shape::FAMILY,
    &betas::FAMILY,
    &caching::FAMILY,
    &pairing::FAMILY,
];

pub fn all() -> impl Iterator<Item = &'static Rule> {
    FAMILIES.iter().flat_map(|family| family.rules).copied()
}

pub fn by_code(code: &str) -> Option<&'static Rule> {
    all().find(|rule| rule.code == code)
}
