//! Tests of the engine through its public interface. They are one binary, so that the crate is linked once.
#![cfg(not(target_arch = "wasm32"))]

mod assist;
mod cases;
mod explain;
mod fix;
mod generate;
mod inputs;
mod places;
mod plans;
mod properties;
mod replay;
mod rule_examples;
mod shapes;
mod support;
mod syntax;
mod timeline;
