//! What a plan's governance rules out, in the plan's own request and in traffic.

mod callers_wider_than_plan;
mod continuation_breaks_plan;
mod direct_call_forbidden;
mod domain_outside_organization;
mod domains_wider_than_plan;
mod eligibility_unknown;
mod hipaa_ineligible;
mod limit_above_plan;
mod model_not_in_plan;
mod pauses_over_bound;
mod phi_in_tool_definition;
pub mod plan_unverifiable;
mod platform_not_in_plan;
mod reconcile;
mod result_domain_forbidden;
mod tool_not_in_plan;
mod url_sources_wider_than_plan;
mod zdr_ineligible;

pub use reconcile::reconcile;

use super::Family;

pub static FAMILY: Family = Family {
    name: "policy",
    // The engine runs these only where a policy is in force.
    applies: |_| false,
    rules: &[
        &plan_unverifiable::RULE,
        &zdr_ineligible::RULE,
        &hipaa_ineligible::RULE,
        &eligibility_unknown::RULE,
        &phi_in_tool_definition::RULE,
        &domain_outside_organization::RULE,
        &model_not_in_plan::RULE,
        &platform_not_in_plan::RULE,
        &tool_not_in_plan::RULE,
        &domains_wider_than_plan::RULE,
        &callers_wider_than_plan::RULE,
        &url_sources_wider_than_plan::RULE,
        &limit_above_plan::RULE,
        &result_domain_forbidden::RULE,
        &pauses_over_bound::RULE,
        &continuation_breaks_plan::RULE,
        &direct_call_forbidden::RULE,
    ],
};
