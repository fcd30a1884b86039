//! Seeded generators of valid conversations across all tool families, and of single faults in them.

mod damage;
mod episodes;

pub use damage::Damaged;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{Config, RngAlgorithm, TestRng, TestRunner};
use turnlint::rules::examples::Value;

/// Runs the same cases on every machine.
pub fn runner(cases: u32) -> TestRunner {
    let config = Config { cases, failure_persistence: None, max_local_rejects: u32::MAX, ..Config::default() };
    TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha))
}

/// A request that the API would accept.
pub fn conversation() -> impl Strategy<Value = Value> {
    let episodes = prop::collection::vec((select(episodes::EPISODES), any::<bool>()), 1..6);
    (episodes, select(episodes::ENDINGS)).prop_map(|(episodes, ending)| episodes::build(&episodes, ending))
}

/// Such a request with exactly one fault.
pub fn damaged() -> impl Strategy<Value = Damaged> {
    (conversation(), select(damage::DAMAGES), any::<Index>())
        .prop_filter_map("the damage has no place here", |(request, damage, place)| damage.apply(request, place))
}

pub fn damage_count() -> usize {
    damage::DAMAGES.len()
}
