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

family! {
    FAMILY = "policy",
    // The engine runs these only where a policy is in force.
    applies: |_| false,
    rules: [
        plan_unverifiable,
        zdr_ineligible,
        hipaa_ineligible,
        eligibility_unknown,
        phi_in_tool_definition,
        domain_outside_organization,
        model_not_in_plan,
        platform_not_in_plan,
        tool_not_in_plan,
        domains_wider_than_plan,
        callers_wider_than_plan,
        url_sources_wider_than_plan,
        limit_above_plan,
        result_domain_forbidden,
        pauses_over_bound,
        continuation_breaks_plan,
        direct_call_forbidden,
    ],
}
