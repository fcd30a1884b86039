//! Checks plans and captured traffic for faults in the use of the Claude Messages API's server tools.
//!
//! Data flows one way: text → `syntax` → `formats` → `conversation` → `rules` → `report`.

pub mod catalog;
pub mod report;
#[cfg(target_arch = "wasm32")]
pub mod wasm;
