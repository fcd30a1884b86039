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

family! {
    FAMILY = "plan",
    // The engine runs these only where there is a plan.
    applies: |_| false,
    rules: [
        plan_field_unknown,
        plan_field_missing,
        plan_field_invalid,
        plan_version_unknown,
        activation_invalid,
        activation_mismatch,
        governance_in_request,
        pause_bound_missing,
        continuation_state_lost,
        authorization_unsafe,
        authorization_missing,
        programmatic_ungoverned,
        retention_not_accepted,
        advisor_usage_untracked,
        claim_source_unknown,
        claim_contradicted,
        claim_unmeasured,
        claim_unverified,
        plan_holds_price,
        plan_invalid,
    ],
}
