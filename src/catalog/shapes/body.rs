//! The fields of a request body.

use super::Type::{Bool, Either, Enum, Int, Json, List, Number, Object, Sized, Str, Tagged};
use super::blocks::{MESSAGE, TEXT_BLOCKS, URL};
use super::*;
use crate::catalog::betas;

const SERIAL: Field = optional("disable_parallel_tool_use", &Bool);
#[rustfmt::skip]
static TOOL_CHOICE: Union = union("tool choice", &[
    &shape("auto", &[SERIAL]),
    &shape("any", &[SERIAL]),
    &shape("tool", &[required("name", &Str), SERIAL]),
    &shape("none", &[]),
]);

const DISPLAY: Field = nullable("display", &Enum(&["summarized", "omitted", "updates", "titles"]));
static BINDING: Type = Object(&shape("", &[nullable("prefix_mismatch_behavior", &Enum(&["error", "drop_block"]))]));
const BLOCK_BINDING: Field = nullable("block_binding", &BINDING).needs(betas::BLOCK_BINDING);
#[rustfmt::skip]
static THINKING: Type = Tagged(&union("thinking setting", &[
    &shape("adaptive", &[DISPLAY, BLOCK_BINDING]),
    &shape("enabled", &[required("budget_tokens", &at_least(1024)), DISPLAY, BLOCK_BINDING]),
    &shape("disabled", &[]),
    &shape("between_tools", &[]),
]));

static FORMAT: Type = Tagged(&union("output format", &[&shape("json_schema", &[required("schema", &Json)])]));
static BUDGET: Shape = shape("tokens", &[required("total", &INT), nullable("remaining", &INT)]);
#[rustfmt::skip]
static OUTPUT_CONFIG: Type = Object(&shape("", &[
    nullable("effort", &EFFORT),
    nullable("format", &FORMAT),
    nullable("task_budget", &Tagged(&union("task budget", &[&BUDGET]))).needs(betas::TASK_BUDGET),
]));

static SKILL_FIELDS: &[Field] = &[required("skill_id", &Sized(1, 64)), optional("version", &Sized(1, 64))];
static SKILL: Union = union("skill", &[&shape("anthropic", SKILL_FIELDS), &shape("custom", SKILL_FIELDS)]);
static CONTAINER: Shape = shape("", &[nullable("id", &Str), nullable("skills", &List(&Tagged(&SKILL), 20))]);

static OLD_TOOL_CONFIG: Shape = shape("", &[nullable("enabled", &Bool), nullable("allowed_tools", &STRINGS)]);
/// An entry of `mcp_servers`.
#[rustfmt::skip]
pub static MCP_SERVER: Union = union("MCP server", &[&shape("url", &[
    required("name", &Str),
    URL.doc("A public `https://` address."),
    nullable("authorization_token", &Str).doc("An OAuth bearer token."),
    nullable("tool_configuration", &Object(&OLD_TOOL_CONFIG)).doc("Deprecated in favour of `mcp_toolset`."),
])]);

static AMOUNT: &[Field] = &[required("value", &INT)];
static INPUT_TOKENS: Shape = shape("input_tokens", AMOUNT);
static TOOL_USES: Shape = shape("tool_uses", AMOUNT);
static COMPACTION_TRIGGER: Shape = shape("input_tokens", &[required("value", &at_least(50_000))]);
static KEPT_THINKING: Union = union("amount", &[&shape("thinking_turns", AMOUNT), &shape("all", &[])]);
const INSTRUCTIONS: Field = nullable("instructions", &Str);
#[rustfmt::skip]
static EDIT: Union = union("context edit", &[
    &shape("clear_tool_uses_20250919", &[
        optional("trigger", &Tagged(&union("amount", &[&INPUT_TOKENS, &TOOL_USES]))),
        optional("keep", &Tagged(&union("amount", &[&TOOL_USES]))),
        nullable("clear_at_least", &Tagged(&union("amount", &[&INPUT_TOKENS]))),
        nullable("clear_tool_inputs", &Either(&Bool, &STRINGS)),
        nullable("exclude_tools", &STRINGS),
    ]).needs(betas::CONTEXT_EDITING),
    &shape("clear_thinking_20251015", &[
        optional("keep", &Either(&Enum(&["all"]), &Tagged(&KEPT_THINKING))),
    ]).needs(betas::CONTEXT_EDITING),
    &shape("compact_20260112", &[
        nullable("trigger", &Tagged(&union("amount", &[&COMPACTION_TRIGGER]))),
        optional("pause_after_compaction", &Bool),
        INSTRUCTIONS,
    ]).needs(betas::THRESHOLD_COMPACTION),
]);

const SPEED: Field = nullable("speed", &Enum(&["standard", "fast"]));
#[rustfmt::skip]
static FALLBACK: Shape = shape("", &[
    required("model", &Str),
    nullable("max_tokens", &INT),
    nullable("thinking", &THINKING),
    nullable("output_config", &OUTPUT_CONFIG),
    SPEED,
]);
static CREDIT: Shape = shape("", &[required("token", &Str), optional("mode", &Enum(&["strict", "best_effort"]))]);
static THREAD: Union =
    union("thread", &[&shape("create", &[]), &shape("continue", &[required("previous_message_id", &Str)])]);
static RESUMPTION: Union =
    union("resumption setting", &[&shape("enabled", &[nullable("token", &Str)]), &shape("disabled", &[])]);
static COMPACTION: Union = union("compaction", &[&shape("summarize", &[INSTRUCTIONS])]);
static BILLING: Union =
    union("billing policy", &[&shape("billing_policy", &[optional("bill_to", &Enum(&["self", "user_profile"]))])]);

/// Bedrock and Vertex take the model from the URL, and counting tokens needs no `max_tokens`.
#[rustfmt::skip]
pub static BODY: Shape = shape("", &[
    required("model", &Str),
    required("max_tokens", &at_least(0)).doc("Bounds each model call; a server tool loop can make several."),
    required("messages", &List(&Tagged(&MESSAGE), 100_000)),
    optional("stream", &Bool),
    optional("tools", &list(&Type::Tool)),
    optional("system", &Either(&Str, &TEXT_BLOCKS)),
    optional("tool_choice", &Tagged(&TOOL_CHOICE)),
    optional("thinking", &THINKING),
    optional("temperature", &Number).doc("Refused under API version 2026-10-21."),
    CACHE_CONTROL,
    optional("stop_sequences", &STRINGS),
    optional("output_config", &OUTPUT_CONFIG),
    optional("metadata", &Object(&shape("", &[nullable("user_id", &Str)]))),
    nullable("container", &Either(&Str, &Object(&CONTAINER))).doc("The container to reuse; pending code needs it."),
    optional("mcp_servers", &List(&Tagged(&MCP_SERVER), 20)).needs(betas::MCP),
    optional("top_p", &Number),
    optional("top_k", &INT),
    optional("service_tier", &Enum(&["auto", "standard_only"])),
    SPEED,
    nullable("inference_geo", &Str),
    nullable("diagnostics", &Object(&shape("", &[nullable("previous_message_id", &Str)]))),
    nullable("output_format", &FORMAT).doc("Replaced by `output_config.format`."),
    nullable("context_management", &Object(&shape("", &[optional("edits", &list(&Tagged(&EDIT)))]))),
    nullable("compaction", &Tagged(&COMPACTION)).needs(betas::SIGNED_COMPACTION),
    nullable("fallbacks", &Either(&Enum(&["default"]), &list(&Object(&FALLBACK)))).needs(betas::FALLBACKS),
    nullable("fallback_credit_token", &Either(&Str, &Object(&CREDIT))).needs(betas::FALLBACK_CREDIT),
    nullable("thread", &Tagged(&THREAD)).needs(betas::THREADS),
    nullable("resumption", &Tagged(&RESUMPTION)).needs(betas::RESUMPTION),
    nullable("server_timeout_minutes", &Int(15, 60)).needs(betas::RESUMPTION),
    nullable("billing_policy", &Tagged(&BILLING)).needs(betas::BILLING),
    optional("anthropic_version", &Str).doc("Bedrock and Vertex only."),
    optional("anthropic_beta", &STRINGS).doc("Bedrock and Vertex only."),
    nullable("betas", &STRINGS).doc("An SDK parameter that becomes the `anthropic-beta` header."),
    optional("user_profile_id", &Str),
    optional("workspace_id", &Str),
]);
