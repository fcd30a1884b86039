//! Faults of a plan itself, and of a trace's envelope. These are turnlint's policy, not refusals of the API.

mod activation_invalid;
mod activation_mismatch;
mod advisor_usage_untracked;
mod authorization_missing;
mod authorization_unsafe;
mod claim_contradicted;
mod claim_source_unknown;
mod claim_unmeasured;
mod claim_unverified;
mod continuation_state_lost;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod examples;
mod governance_in_request;
mod pause_bound_missing;
mod plan_field_invalid;
mod plan_field_missing;
mod plan_field_unknown;
mod plan_holds_price;
mod plan_invalid;
mod plan_version_unknown;
mod programmatic_ungoverned;
mod requirement;
mod retention_not_accepted;
mod walk;

pub use plan_invalid::on_invalid_plan;

use super::Family;

pub static FAMILY: Family = Family {
    name: "plan",
    // The engine runs these only where there is a plan.
    applies: |_| false,
    rules: &[
        &plan_field_unknown::RULE,
        &plan_field_missing::RULE,
        &plan_field_invalid::RULE,
        &plan_version_unknown::RULE,
        &activation_invalid::RULE,
        &activation_mismatch::RULE,
        &governance_in_request::RULE,
        &pause_bound_missing::RULE,
        &continuation_state_lost::RULE,
        &authorization_unsafe::RULE,
        &authorization_missing::RULE,
        &programmatic_ungoverned::RULE,
        &retention_not_accepted::RULE,
        &advisor_usage_untracked::RULE,
        &claim_source_unknown::RULE,
        &claim_contradicted::RULE,
        &claim_unmeasured::RULE,
        &claim_unverified::RULE,
        &plan_holds_price::RULE,
        &plan_invalid::RULE,
    ],
};
