//! Where each fact comes from.

macro_rules! docs {
    ($path:literal) => {
        concat!("https://platform.claude.com/docs/en/", $path)
    };
}

macro_rules! sources {
    ($($(#[$doc:meta])* $variant:ident = $id:literal, $read:literal, $url:expr;)*) => {
        /// A document or body of evidence that a rule rests on. There are fewer than 64, so a set fits a `u64`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u8)]
        pub enum Source {
            $($(#[$doc])* $variant,)*
        }

        impl Source {
            pub const ALL: &'static [Source] = &[$(Source::$variant,)*];
        }

        static ROWS: &[Row] = &[$(Row { id: $id, read: $read, url: $url },)*];
    };
}

struct Row {
    id: &'static str,
    read: &'static str,
    url: &'static str,
}

sources! {
    Sdk = "SDK", "2026-12-22", "https://github.com/anthropics/anthropic-sdk-typescript";
    ApiRef = "API-REF", "2026-09", docs!("api/messages");
    Versioning = "VERSIONING", "2026-10-21", docs!("api/versioning");
    Migration = "MIGRATION", "2026-10-21", docs!("api/migration-2026-10-21");
    Errors = "ERRORS", "2026-11", docs!("api/errors");
    BetaHeaders = "BETA-HEADERS", "2026-08-22", docs!("api/beta-headers");
    ServerTools = "SERVER-TOOLS", "2026-08-22", docs!("agents-and-tools/tool-use/server-tools");
    ToolReference = "TOOL-REFERENCE", "2026-10-21", docs!("agents-and-tools/tool-use/tool-reference");
    WebSearch = "WEB-SEARCH", "2026-11", docs!("agents-and-tools/tool-use/web-search-tool");
    WebFetch = "WEB-FETCH", "2026-11", docs!("agents-and-tools/tool-use/web-fetch-tool");
    CodeExecution = "CODE-EXECUTION", "2026-10", docs!("agents-and-tools/tool-use/code-execution-tool");
    Programmatic = "PROGRAMMATIC", "2026-11", docs!("agents-and-tools/tool-use/programmatic-tool-calling");
    Advisor = "ADVISOR", "2026-11", docs!("agents-and-tools/tool-use/advisor-tool");
    ToolSearch = "TOOL-SEARCH", "2026-11", docs!("agents-and-tools/tool-use/tool-search-tool");
    McpConnector = "MCP-CONNECTOR", "2026-08-22", docs!("agents-and-tools/mcp-connector");
    HandleToolCalls = "HANDLE-TOOL-CALLS", "2026-08-22", docs!("agents-and-tools/tool-use/handle-tool-calls");
    DefineTools = "DEFINE-TOOLS", "2026-09-20", docs!("agents-and-tools/tool-use/define-tools");
    Troubleshooting = "TROUBLESHOOTING", "2026-08-22", docs!("agents-and-tools/tool-use/troubleshooting-tool-use");
    StrictTools = "STRICT-TOOLS", "2026-08-22", docs!("agents-and-tools/tool-use/strict-tool-use");
    ToolCaching = "TOOL-CACHING", "2026-08-22", docs!("agents-and-tools/tool-use/tool-use-with-prompt-caching");
    AsyncTools = "ASYNC-TOOLS", "2026-12", docs!("agents-and-tools/tool-use/async-tools");
    StopReasons = "STOP-REASONS", "2026-08-22", docs!("build-with-claude/handling-stop-reasons");
    Streaming = "STREAMING", "2026-08-22", docs!("build-with-claude/streaming");
    StructuredOutputs = "STRUCTURED-OUTPUTS", "2026-08-22", docs!("build-with-claude/structured-outputs");
    Citations = "CITATIONS", "2026-08-22", docs!("build-with-claude/citations");
    Thinking = "THINKING", "2026-08-22", docs!("build-with-claude/thinking");
    PrefixChecks = "PREFIX-CHECKS", "2026-11", docs!("build-with-claude/preserved-thinking/prefix-checks");
    PromptCaching = "PROMPT-CACHING", "2026-08-22", docs!("build-with-claude/prompt-caching");
    SystemMessages = "SYSTEM-MESSAGES", "2026-11-01", docs!("build-with-claude/mid-conversation-system-messages");
    Threads = "THREADS", "2026-11", docs!("build-with-claude/message-threads");
    Resumption = "RESUMPTION", "2026-12-21", docs!("build-with-claude/resumption");
    Compaction = "COMPACTION", "2026-08-22", docs!("build-with-claude/compaction");
    Fallback = "FALLBACK", "2026-08-22", docs!("build-with-claude/refusals-and-fallback");
    Batches = "BATCHES", "2026-08-22", docs!("build-with-claude/batch-processing");
    Skills = "SKILLS", "2026-08-22", docs!("build-with-claude/skills-guide");
    Bedrock = "BEDROCK", "2026-08-22", docs!("build-with-claude/claude-in-amazon-bedrock");
    Vertex = "VERTEX", "2026-08-22", docs!("build-with-claude/claude-on-vertex-ai");
    Retention = "RETENTION", "2026-08", docs!("manage-claude/api-and-data-retention");
    Deprecations = "DEPRECATIONS", "2026-10", docs!("about-claude/model-deprecations");
    Opus56 = "OPUS-5-6", "2026-12-21", docs!("models/opus-5-6/whats-new-opus-5-6");
    Sonnet56 = "SONNET-5-6", "2026-12-21", docs!("models/sonnet-5-6/whats-new-sonnet-5-6");
    /// Streams recorded as fixtures of the Anthropic provider.
    Recordings = "RECORDINGS", "2026-03", "https://github.com/vercel/ai";
    /// One client's own notes on the wire format, several of whose shapes are not the API's.
    Klaudia = "KLAUDIA", "2027-01-02", "https://github.com/greenthread-ai/klaudia";
    /// Exchanges recorded by public test suites, with the status that the API gave them. The URL is one of the suites.
    Corpus = "CORPUS", "2027-01-02", "https://github.com/pydantic/pydantic-ai";
    /// API error texts quoted in two or more public repositories. The URL is the chief issue tracker.
    Reports = "REPORTS", "2027-01-02", "https://github.com/anthropics/claude-code/issues";
}

const _: () = assert!(Source::ALL.len() < 64);

impl Source {
    pub fn id(self) -> &'static str {
        ROWS[self as usize].id
    }

    pub fn url(self) -> &'static str {
        ROWS[self as usize].url
    }

    /// The date of the newest copy that was read; a month where the day is not known.
    pub fn read(self) -> &'static str {
        ROWS[self as usize].read
    }

    /// Whether Anthropic publishes it.
    pub fn is_official(self) -> bool {
        !matches!(self, Source::Recordings | Source::Klaudia | Source::Corpus | Source::Reports)
    }

    pub fn from_id(id: &str) -> Option<Source> {
        Source::ALL.iter().copied().find(|source| source.id() == id)
    }
}
