//! Every rule, a folder per family. A rule's code, text, check and examples sit together in one file.

#[macro_use]
mod rule;

pub mod api_text;
#[cfg(not(target_arch = "wasm32"))]
pub mod examples;
mod reporter;

mod advisor;
mod betas;
mod caching;
mod code;
mod continuation;
mod domains;
mod features;
pub mod input;
mod mcp;
mod mcp_config;
mod models;
mod pairing;
pub mod plan;
pub mod policy;
mod replay;
mod request;
mod schemas;
mod shape;
mod stream;
mod thinking;
mod tool_search;
mod verdict;
mod web;

use crate::conversation::Conversation;
pub use reporter::{Finding, MAX_FINDINGS, Reporter};
pub use rule::{Basis, Check, Family, Level, Rule};

/// What a rule's file needs.
mod prelude {
    pub(super) use super::{Level, Reporter};
    pub(super) use crate::catalog::{self, BlockKind, ToolFamily};
    pub(super) use crate::conversation::{Block, Call, CallState, Conversation, Fit, Role, Tool};
    pub(super) use crate::plan::{McpConfig, Plan, Policy};
    pub(super) use crate::report::Grade::{Safe, Unsafe};
    pub(super) use crate::syntax::Node;

    /// The level of a fault that the API lets through: a warning in traffic, but plans fail closed.
    pub(super) fn advisory(conversation: &Conversation) -> Level {
        if conversation.is_plan() { Level::Error } else { Level::Warning }
    }
}

/// `run` spells its calls out, as a loop over pointers would take a twentieth of a small request's time.
macro_rules! families {
    ($($family:path,)*) => {
        pub static FAMILIES: &[&Family] = &[$(&$family),*];

        /// Adds what the API's rules find to `findings`.
        pub fn run(conversation: &Conversation, findings: &mut Vec<Finding>) {
            let out = &mut Reporter::new(FAMILIES[0].rules[0], conversation, findings);
            $(if ($family.applies)(conversation) { ($family.run)(out) })*
        }
    };
}

// In the order that they run. The last two read what the others found.
families! {
    input::FAMILY,
    shape::FAMILY,
    betas::FAMILY,
    caching::FAMILY,
    pairing::FAMILY,
    models::FAMILY,
    request::FAMILY,
    thinking::FAMILY,
    schemas::FAMILY,
    features::SYSTEM_MESSAGES,
    features::ASYNC_TOOLS,
    features::THREADS,
    features::RESUMPTION,
    features::COMPACTION,
    features::FALLBACK,
    continuation::FAMILY,
    domains::FAMILY,
    web::FAMILY,
    code::FAMILY,
    advisor::FAMILY,
    tool_search::FAMILY,
    mcp::FAMILY,
    mcp_config::FAMILY,
    plan::FAMILY,
    policy::FAMILY,
    stream::FAMILY,
    replay::FAMILY,
    verdict::FAMILY,
}

pub fn all() -> impl Iterator<Item = &'static Rule> {
    FAMILIES.iter().flat_map(|family| family.rules).copied()
}

pub fn by_code(code: &str) -> Option<&'static Rule> {
    all().find(|rule| rule.code == code)
}
