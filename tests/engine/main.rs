//! Tests of the engine through its public interface. They are one binary, so that the crate is linked once.
#![cfg(not(target_arch = "wasm32"))]

mod assist;
mod fix;
mod inputs;
mod rule_examples;
mod support;
mod timeline;
