//! The fields of a plan and of a trace's envelope. Validation, the JSON Schema and editors all read these tables.

use super::Type::{Any, Bool, Enum, Json, List, Map, Object, Str};
use super::*;
use crate::catalog::API_VERSIONS;

pub const ACTIVATIONS: &[&str] = &[
    "server-tools",
    "web-search-tool",
    "web-fetch-tool",
    "code-execution-tool",
    "advisor-tool",
    "tool-search-tool",
    "programmatic-tool-calling",
];
pub const PLATFORMS: &[&str] = &[
    "claude-api",
    "claude-on-aws",
    "foundry",
    "foundry-anthropic",
    "foundry-azure",
    "google-anthropic",
    "vertex",
    "bedrock",
];
/// Each is checked against the whole request, so their number is bounded.
pub const MAX_MODELS: u32 = 64;

#[rustfmt::skip]
static DOMAINS: Shape = shape("", &[
    optional("allowed", &STRINGS).doc("The organization's allow list. Leave it out if there is none."),
    optional("blocked", &STRINGS).doc("The organization's block list."),
]);

#[rustfmt::skip]
static CONTINUATION: Shape = shape("", &[
    optional("max_pause_turns", &at_least(0)).doc("The most `pause_turn` responses in a row."),
    optional("resend_tools", &Bool).doc("Each continuation sends the same `tools`."),
    optional("keep_container", &Bool).doc("Each continuation sends the container's id."),
]);

#[rustfmt::skip]
static PROGRAMMATIC: Shape = shape("", &[
    optional("loop_owner", &Str).doc("Who owns the agent loop: its order, retries and budgets."),
    optional("sandbox", &Enum(&["anthropic-managed", "self-managed", "direct"])).doc("Where the model's code runs."),
    optional("results_validated", &Bool).doc("Tool results are validated before code reads them."),
]);

#[rustfmt::skip]
pub static CLAIM: Shape = shape("", &[
    required("claim", &Enum(&["zdr-eligible", "hipaa-eligible", "usage-counter", "saves-tokens", "other"])),
    required("source", &Str).doc("The id of an official source, such as `RETENTION`."),
    optional("tool", &Str).doc("The name or type of a tool. Without it, the claim is about the whole request."),
    optional("text", &Str),
    optional("measurement", &Str).doc("How the saving was measured."),
]);

#[rustfmt::skip]
pub static GOVERNANCE: Shape = shape("", &[
    required("zdr", &Bool).doc("`true` allows only what is eligible for zero data retention."),
    required("hipaa", &Bool).doc("`true` allows only what is eligible for HIPAA readiness."),
    optional("models", &List(&Str, MAX_MODELS)).doc("Other models that traffic may use."),
    optional("zdr_authorized_models", &STRINGS).doc("Models that Anthropic has cleared for this organization's ZDR."),
    optional("client_tools", &Enum(&["listed", "any"])).doc("`any` lets traffic bring direct client tools of its own."),
    optional("organization_domains", &Object(&DOMAINS)),
    optional("continuation", &Object(&CONTINUATION)),
    optional("authorization", &Map(&Enum(&["in-tool", "allowed_callers", "none"])))
        .doc("By tool name, where calls are authorized. Only `in-tool` passes."),
    optional("programmatic", &Object(&PROGRAMMATIC)),
    optional("retention_accepted", &list(&Enum(&["container", "files", "publishers"]))),
    optional("usage_tracking", &STRINGS).doc("The fields of `usage` that are recorded, such as `usage.iterations`."),
    optional("claims", &list(&Object(&CLAIM))).doc("What the plan asserts of the platform, each with its source."),
]);

const SCHEMA: Field = optional("$schema", &Str);
const ACTIVATION: Field = optional("activation", &Enum(ACTIVATIONS)).doc("The tool family; `server-tools` for a mix.");
static GOVERNANCE_TYPE: Type = Object(&GOVERNANCE);
const GOVERNED: Field = optional("governance", &GOVERNANCE_TYPE).doc("All that is not sent to the API.");

#[rustfmt::skip]
pub static PLAN: Shape = shape("", &[
    required("schema_version", &Type::Int(1, 1)),
    Field { required: true, ..ACTIVATION },
    required("request", &Json).doc("A request in the API's own names. `messages` is optional."),
    Field { required: true, ..GOVERNED },
    optional("platform", &Enum(PLATFORMS)),
    optional("api_version", &Enum(API_VERSIONS)),
    SCHEMA,
]);

#[rustfmt::skip]
pub static TRACE: Shape = shape("", &[
    required("schema_version", &Enum(&["1.0"])),
    required("exchanges", &list(&Any)),
    ACTIVATION,
    GOVERNED,
    optional("plan", &Any).doc("A whole plan, to which the exchanges are held."),
    SCHEMA,
]);

#[cfg(test)]
mod tests {
    use crate::catalog::Platform;

    #[test]
    fn a_plan_can_name_every_platform() {
        assert!(Platform::ALL.iter().map(|platform| platform.name()).eq(super::PLATFORMS.iter().copied()));
    }
}
