//! Values of the `anthropic-beta` and `anthropic-version` headers.

use BetaStatus::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BetaStatus {
    Current,
    /// Deprecated in favour of this value.
    Superseded(&'static str),
    /// Its feature is stable; it only selects older response shapes of another endpoint.
    Unneeded,
    /// To be removed from requests.
    Obsolete,
    /// It does not concern the Messages API.
    OtherEndpoint,
}

#[derive(Debug)]
pub struct Beta {
    pub name: &'static str,
    pub status: BetaStatus,
}

const fn row(name: &'static str, status: BetaStatus) -> Beta {
    Beta { name, status }
}

/// The list is open-ended: a value that it lacks may still work.
pub static BETAS: &[Beta] = &[
    row("advisor-tool-2026-03-01", Current),
    row("code-execution-2025-05-22", Current),
    row("compact-2026-01-12", Current),
    row("compact-2026-09-04", Current),
    row("computer-use-2024-10-22", Current),
    row("computer-use-2025-01-24", Current),
    row("computer-use-2025-11-24", Current),
    row("context-1m-2025-08-07", Current),
    row("context-management-2025-06-27", Current),
    row("dev-full-thinking-2025-05-14", Current),
    row("fallback-credit-2026-06-01", Current),
    row("fallback-credit-2026-07-01", Current),
    row("fast-mode-2026-02-01", Current),
    row("inline-tools-2026-09-15", Current),
    row("interleaved-thinking-2025-05-14", Current),
    row("mcp-client-2025-04-04", Superseded("mcp-client-2025-11-20")),
    row("mcp-client-2025-11-20", Current),
    row("mcp-client-2026-09-15", Current),
    row("mcp-client-2026-11-21", Current),
    row("message-threads-2026-08-12", Current),
    row("mid-conversation-output-config-2026-07-01", Current),
    row("mid-conversation-system-clear-at-2026-08-21", Current),
    row("mid-conversation-tool-changes-2026-07-01", Current),
    row("model-context-window-exceeded-2025-08-26", Current),
    row("output-128k-2025-02-19", Current),
    row("output-300k-2026-03-24", Current),
    row("resumption-2026-10-08", Current),
    row("server-side-fallback-2026-06-01", Current),
    row("server-side-fallback-2026-07-01", Current),
    row("structured-outputs-2025-11-13", Current),
    row("task-budgets-2026-03-13", Current),
    row("thinking-binding-controls-2026-08-01", Current),
    row("thinking-display-titles-2026-12-01", Current),
    row("thinking-display-updates-2026-08-18", Current),
    row("thinking-token-count-2026-05-13", Current),
    row("user-profiles-2026-03-24", Current),
    row("user-profiles-2026-08-18", Current),
    row("user-profiles-2026-09-04", Current),
    row("user-profiles-billing-2026-10-01", Current),
    // In none of the SDK's lists, but named by a guide or accepted in recorded traffic.
    row("fine-grained-tool-streaming-2025-05-14", Current),
    row("structured-outputs-2025-12-15", Current),
    row("files-api-2025-04-14", Unneeded),
    row("skills-2025-10-02", Unneeded),
    row("message-batches-2024-09-24", Obsolete),
    row("prompt-caching-2024-07-31", Obsolete),
    row("pdfs-2024-09-25", Obsolete),
    row("token-counting-2024-11-01", Obsolete),
    row("token-efficient-tools-2025-02-19", Obsolete),
    row("extended-cache-ttl-2025-04-11", Obsolete),
    row("cache-diagnosis-2026-04-07", Obsolete),
    row("ce-user-management-2026-07-13", Obsolete),
    row("admin-ip-allowlist-2026-10-22", OtherEndpoint),
    row("admin-user-sign-out-2026-10-08", OtherEndpoint),
    row("agent-memory-2026-07-22", OtherEndpoint),
    row("analytics-usage-cost-2026-08-24", OtherEndpoint),
    row("ce-claude-code-managed-settings-2026-10-06", OtherEndpoint),
    row("ce-connectors-2026-09-16", OtherEndpoint),
    row("ce-plugins-2026-09-01", OtherEndpoint),
    row("ce-project-tags-2026-10-09", OtherEndpoint),
    row("dreaming-2026-04-21", OtherEndpoint),
    row("efs-2026-10-01", OtherEndpoint),
    row("experimental-claude-tag-2026-10-21", OtherEndpoint),
    row("google-managed-data-controls-2026-09-01", OtherEndpoint),
    row("managed-agents-2026-04-01", OtherEndpoint),
    row("mcp-tunnels-2026-06-22", OtherEndpoint),
    row("platform-efs-attestation-2026-11-05", OtherEndpoint),
    row("spend-limit-reads-2026-09-26", OtherEndpoint),
    row("telemetry-destinations-2026-08-11", OtherEndpoint),
    row("webhooks-2026-10-07", OtherEndpoint),
];

pub fn beta(name: &str) -> Option<&'static Beta> {
    BETAS.iter().find(|beta| beta.name == name)
}

// Any one value of a list turns its feature on. The first is the one to suggest.
pub const ADVISOR: &[&str] = &["advisor-tool-2026-03-01"];
pub const MCP: &[&str] =
    &["mcp-client-2025-11-20", "mcp-client-2026-09-15", "mcp-client-2026-11-21", "mcp-client-2025-04-04"];
pub const MCP_TOOLSETS: &[&str] = &["mcp-client-2025-11-20", "mcp-client-2026-09-15", "mcp-client-2026-11-21"];
pub const MCP_LISTINGS: &[&str] = &["mcp-client-2026-09-15", "mcp-client-2026-11-21"];
pub const MCP_IMAGES: &[&str] = &["mcp-client-2026-11-21"];
pub const TOOL_CHANGES: &[&str] = &["inline-tools-2026-09-15", "mid-conversation-tool-changes-2026-07-01"];
pub const INLINE_TOOLS: &[&str] = &["inline-tools-2026-09-15"];
pub const CLEAR_AT: &[&str] = &["mid-conversation-system-clear-at-2026-08-21"];
pub const MESSAGE_OUTPUT_CONFIG: &[&str] = &["mid-conversation-output-config-2026-07-01"];
pub const THREADS: &[&str] = &["message-threads-2026-08-12"];
pub const RESUMPTION: &[&str] = &["resumption-2026-10-08"];
pub const BLOCK_BINDING: &[&str] = &["thinking-binding-controls-2026-08-01"];
pub const THRESHOLD_COMPACTION: &[&str] = &["compact-2026-01-12"];
pub const SIGNED_COMPACTION: &[&str] = &["compact-2026-09-04"];
pub const CONTEXT_EDITING: &[&str] = &["context-management-2025-06-27"];
pub const FALLBACKS: &[&str] = &["server-side-fallback-2026-07-01", "server-side-fallback-2026-06-01"];
pub const FALLBACK_CREDIT: &[&str] = &["fallback-credit-2026-07-01", "fallback-credit-2026-06-01"];
pub const FALLBACK_CREDIT_OBJECT: &[&str] = &["fallback-credit-2026-07-01"];
pub const FAST_MODE: &[&str] = &["fast-mode-2026-02-01"];
pub const TASK_BUDGET: &[&str] = &["task-budgets-2026-03-13"];
pub const DISPLAY_UPDATES: &[&str] = &["thinking-display-updates-2026-08-18"];
pub const DISPLAY_TITLES: &[&str] = &["thinking-display-titles-2026-12-01"];
pub const BILLING: &[&str] = &["user-profiles-billing-2026-10-01"];
pub const LEGACY_CODE_EXECUTION: &[&str] = &["code-execution-2025-05-22"];
pub const FIRST_COMPUTER_USE: &[&str] = &["computer-use-2024-10-22"];

/// Needs that are inferred from a value's name, or that hold on some models only.
pub const UNCERTAIN: &[&[&str]] =
    &[FAST_MODE, TASK_BUDGET, DISPLAY_UPDATES, DISPLAY_TITLES, BILLING, LEGACY_CODE_EXECUTION, FIRST_COMPUTER_USE];

/// The values of `anthropic-version`, newest first. All but the first are deprecated.
pub const API_VERSIONS: &[&str] = &["2026-10-21", "2023-06-01", "2023-01-01"];
