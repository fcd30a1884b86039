//! Checks plans and captured traffic for faults in the use of the Claude Messages API's server tools.
//!
//! Data flows one way: text → `syntax` → `formats` → `conversation` → `rules` → `report`.

pub mod assist;
pub mod catalog;
pub mod config;
pub mod conversation;
pub mod engine;
pub mod explain;
pub mod fix;
pub mod formats;
pub mod guard;
mod options;
mod order;
pub mod plan;
pub mod report;
pub mod rules;
#[cfg(not(target_arch = "wasm32"))]
pub mod schema;
mod suggest;
pub mod syntax;
pub mod timeline;
#[cfg(target_arch = "wasm32")]
pub mod wasm;

pub use engine::{Session, Settings};
pub use options::{Ignore, Options, RuleSetting};
pub use report::Report;

/// Checks one whole input. It fails only for options that make no sense.
pub fn check(text: &str, options: &Options) -> Result<Report, String> {
    Ok(Session::new(&Settings::new(options)?).check(text))
}
