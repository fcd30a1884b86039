//! Which features are eligible for zero data retention and for HIPAA readiness, and what each keeps.

use super::{Model, Platform, Source, ToolFamily};
use Eligible::{No, Qualified, Unknown, Yes};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Eligible {
    Yes,
    /// Eligible, though a little is kept.
    Qualified,
    No,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Zdr,
    Hipaa,
}

impl Arrangement {
    pub const ALL: [Self; 2] = [Self::Zdr, Self::Hipaa];

    /// Its key in a plan's governance.
    pub fn key(self) -> &'static str {
        ["zdr", "hipaa"][self as usize]
    }

    pub fn label(self) -> &'static str {
        ["zero data retention", "HIPAA readiness"][self as usize]
    }
}

/// A row of the eligibility table. Rows are compared by address.
#[derive(Debug)]
pub struct Retention {
    pub label: &'static str,
    eligible: [Eligible; 2],
    /// What outlives the request; empty if nothing does.
    pub kept: &'static str,
    /// A page that bears on it, beside the retention page.
    pub source: Source,
}

impl Retention {
    pub fn under(&self, arrangement: Arrangement) -> Eligible {
        self.eligible[arrangement as usize]
    }

    pub fn is(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

macro_rules! rows {
    ($($name:ident: $label:literal, $zdr:ident, $hipaa:ident, $source:ident, $kept:expr;)*) => {
        $(pub static $name: Retention =
            Retention { label: $label, eligible: [$zdr, $hipaa], kept: $kept, source: Source::$source };)*
    };
}

const IN_CONTAINER: &str = "container data is kept for up to 30 days";
const BY_POLICY: &str = "data is kept under the standard policy";

rows! {
    MESSAGES: "the Messages API", Yes, Yes, Retention, "";
    UNLISTED: "not in the eligibility table", Unknown, Unknown, Retention, "";
    WEB_SEARCH: "web search", Yes, Yes, ServerTools, "";
    WEB_FETCH: "web fetch", Yes, No, ServerTools, "";
    FILTERING: "dynamic filtering", No, No, ServerTools, IN_CONTAINER;
    MIXED_CALLERS: "callers other than `direct` alone", Unknown, Unknown, ServerTools, "";
    CODE: "code execution", No, No, CodeExecution, IN_CONTAINER;
    PROGRAMMATIC: "programmatic calling", No, No, Programmatic, IN_CONTAINER;
    ADVISOR: "the advisor", Yes, No, Retention, "";
    TOOL_SEARCH: "tool search", Yes, No, Retention, "";
    MCP: "the MCP connector", No, No, Retention, BY_POLICY;
    SKILLS: "skills", No, No, Retention, BY_POLICY;
    FILES: "the Files API", No, No, Retention, "files are kept until they are deleted or expire";
    BATCHES: "Message Batches", No, No, Retention, "requests and results are kept for 29 days";
    SCHEMAS: "strict tools and structured outputs", Qualified, Yes, Retention, "the schema is cached for up to 24 hours after its last use";
    DIAGNOSTICS: "cache diagnostics", Qualified, No, Retention, "a fingerprint of the request is kept for a short time";
    CONTEXT_EDITS: "context editing and compaction", Yes, No, Retention, "";
    BROWSER: "browser use", Yes, No, Retention, "";
    THREADS: "message threads", No, No, Threads, "the conversation is held for up to an hour after its last use";
    ASYNC: "async tools", Yes, Unknown, AsyncTools, "";
    COVERED_MODEL: "a model that needs retention", No, Yes, Retention, "requests are kept for 30 days";
    OPUS_5_6: "a model that needs retention", No, Yes, Opus56, "requests are kept for 30 days";
    UNSETTLED_MODEL: "a model that may need retention", Unknown, Yes, Retention, "";
    CLEARED_NEW_MODEL: "not in the eligibility table", Yes, Unknown, Retention, "";
    ON_AWS: "Claude Platform on AWS", Yes, No, Retention, "";
    ON_CLOUD: "a platform outside Anthropic's own arrangements", Unknown, No, Retention, "";
}

pub fn of_family(family: ToolFamily) -> &'static Retention {
    use ToolFamily::*;
    match family {
        WebSearch => &WEB_SEARCH,
        WebFetch => &WEB_FETCH,
        CodeExecution => &CODE,
        Advisor => &ADVISOR,
        ToolSearch => &TOOL_SEARCH,
        Mcp => &MCP,
        Wait => &ASYNC,
        BrowserToolset => &BROWSER,
        Custom | Memory | Bash | TextEditor | Computer | ComputerToolset => &MESSAGES,
    }
}

/// For a field of the body, or of its `output_config`.
pub fn of_field(name: &str) -> &'static Retention {
    match name {
        "model" | "max_tokens" | "messages" | "stream" | "tools" | "system" | "tool_choice" | "thinking"
        | "temperature" | "top_p" | "top_k" | "stop_sequences" | "metadata" | "cache_control" | "service_tier"
        | "speed" | "inference_geo" | "output_config" | "effort" | "betas" | "anthropic_beta" | "anthropic_version" => {
            &MESSAGES
        }
        "container" => &CODE,
        "mcp_servers" => &MCP,
        "output_format" | "format" => &SCHEMAS,
        "diagnostics" => &DIAGNOSTICS,
        "context_management" => &CONTEXT_EDITS,
        "thread" => &THREADS,
        _ => &UNLISTED,
    }
}

/// By how the value begins.
static BETAS: &[(&str, &Retention)] = &[
    ("advisor-tool-", &ADVISOR),
    ("cache-diagnosis-", &DIAGNOSTICS),
    ("code-execution-", &CODE),
    ("compact-2026-01-12", &CONTEXT_EDITS),
    ("computer-use-", &MESSAGES),
    ("context-1m-", &MESSAGES),
    ("context-management-", &CONTEXT_EDITS),
    ("extended-cache-ttl-", &MESSAGES),
    ("fast-mode-", &MESSAGES),
    ("files-api-", &FILES),
    ("fine-grained-tool-streaming-", &MESSAGES),
    ("interleaved-thinking-", &MESSAGES),
    ("mcp-client-", &MCP),
    ("message-batches-", &BATCHES),
    ("message-threads-", &THREADS),
    ("pdfs-", &MESSAGES),
    ("prompt-caching-", &MESSAGES),
    ("skills-", &SKILLS),
    ("structured-outputs-", &SCHEMAS),
    ("token-counting-", &MESSAGES),
];

/// A value that the catalog lacks is unlisted, even if it looks like a newer date of one that it has.
pub fn of_beta(name: &str) -> &'static Retention {
    let row = super::beta(name).and_then(|_| BETAS.iter().find(|(start, _)| name.starts_with(start)));
    row.map_or(&UNLISTED, |(_, retention)| retention)
}

/// The newest generation of which the retention page says which models need retention.
const SETTLED_GENERATION: u8 = 55;

pub fn of_model(model: Option<&Model>) -> &'static Retention {
    let Some(model) = model else { return &UNLISTED };
    match model.id {
        "claude-opus-5-6" => &OPUS_5_6,
        "claude-mythos-preview" => &UNSETTLED_MODEL,
        id if id.starts_with("claude-fable-") || id.starts_with("claude-mythos-") => &COVERED_MODEL,
        _ if model.generation > SETTLED_GENERATION => &UNSETTLED_MODEL,
        _ => &MESSAGES,
    }
}

pub fn of_platform(platform: Platform) -> &'static Retention {
    match platform {
        Platform::ClaudeApi => &MESSAGES,
        Platform::ClaudeOnAws => &ON_AWS,
        _ => &ON_CLOUD,
    }
}
