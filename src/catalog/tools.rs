//! Every tool `type`.

use super::shapes::{Field, tools as fields};
use super::{Source, betas};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[repr(u8)]
pub enum ToolFamily {
    WebSearch,
    WebFetch,
    CodeExecution,
    Advisor,
    ToolSearch,
    Mcp,
    Custom,
    Wait,
    Memory,
    Bash,
    TextEditor,
    Computer,
    ComputerToolset,
    BrowserToolset,
}

use ToolFamily::*;

impl ToolFamily {
    /// Whether the API runs its calls.
    pub fn is_server(self) -> bool {
        matches!(self, WebSearch | WebFetch | CodeExecution | Advisor | ToolSearch | Mcp)
    }

    /// Its name in a sentence.
    pub fn label(self) -> &'static str {
        match self {
            WebSearch => "web search",
            WebFetch => "web fetch",
            CodeExecution => "code execution",
            Advisor => "advisor",
            ToolSearch => "tool search",
            Mcp => "MCP connector",
            Custom => "custom",
            Wait => "wait",
            Memory => "memory",
            Bash => "bash",
            TextEditor => "text editor",
            Computer => "computer use",
            ComputerToolset => "computer toolset",
            BrowserToolset => "browser toolset",
        }
    }

    /// The page that describes it.
    pub fn source(self) -> Source {
        match self {
            WebSearch => Source::WebSearch,
            WebFetch => Source::WebFetch,
            CodeExecution => Source::CodeExecution,
            Advisor => Source::Advisor,
            ToolSearch => Source::ToolSearch,
            Mcp => Source::McpConnector,
            Custom => Source::DefineTools,
            Wait => Source::AsyncTools,
            Memory | Bash | TextEditor | Computer | ComputerToolset | BrowserToolset => Source::ToolReference,
        }
    }
}

#[derive(Debug)]
pub struct ToolVersion {
    /// The value of `type`.
    pub tag: &'static str,
    pub family: ToolFamily,
    /// The `name` that it must have. Custom tools choose theirs, and toolsets have none.
    pub name: Option<&'static str>,
    /// All but `type`.
    pub fields: &'static [Field],
    /// Beta values of which it needs one; empty if it needs none.
    pub beta: &'static [&'static str],
    /// It runs from inside code execution unless `allowed_callers` says otherwise.
    pub filters_dynamically: bool,
    /// A code execution version whose code can call other tools.
    pub calls_tools: bool,
    /// What sets this version apart.
    pub summary: &'static str,
}

const fn version(
    tag: &'static str,
    family: ToolFamily,
    name: &'static str,
    fields: &'static [Field],
    summary: &'static str,
) -> ToolVersion {
    let name = if name.is_empty() { None } else { Some(name) };
    ToolVersion { tag, family, name, fields, beta: &[], filters_dynamically: false, calls_tools: false, summary }
}

impl ToolVersion {
    const fn filtering(self) -> Self {
        ToolVersion { filters_dynamically: true, ..self }
    }

    const fn calling_tools(self) -> Self {
        ToolVersion { calls_tools: true, ..self }
    }

    const fn needs(self, beta: &'static [&'static str]) -> Self {
        ToolVersion { beta, ..self }
    }
}

#[rustfmt::skip]
pub static TOOL_VERSIONS: &[ToolVersion] = &[
    version("custom", Custom, "", fields::CUSTOM, "A tool that your program runs."),
    version("web_search_20250305", WebSearch, "web_search", fields::SEARCH, "Basic web search."),
    version("web_search_20260209", WebSearch, "web_search", fields::SEARCH, "Web search with dynamic filtering.").filtering(),
    version("web_search_20260318", WebSearch, "web_search", fields::SEARCH_20260318, "Web search with dynamic filtering and `response_inclusion`.").filtering(),
    version("web_fetch_20250910", WebFetch, "web_fetch", fields::FETCH, "Basic web fetch."),
    version("web_fetch_20260209", WebFetch, "web_fetch", fields::FETCH, "Web fetch with dynamic filtering.").filtering(),
    version("web_fetch_20260309", WebFetch, "web_fetch", fields::FETCH_20260309, "Web fetch with dynamic filtering and `use_cache`.").filtering(),
    version("web_fetch_20260318", WebFetch, "web_fetch", fields::FETCH_20260318, "Web fetch with dynamic filtering, `use_cache` and `response_inclusion`.").filtering(),
    version("code_execution_20250522", CodeExecution, "code_execution", fields::PLAIN, "Legacy code execution, Python only.").needs(betas::LEGACY_CODE_EXECUTION),
    version("code_execution_20250825", CodeExecution, "code_execution", fields::PLAIN, "Code execution with a shell and files."),
    version("code_execution_20260120", CodeExecution, "code_execution", fields::PLAIN, "Code execution with programmatic calling.").calling_tools(),
    version("code_execution_20260521", CodeExecution, "code_execution", fields::PLAIN, "Code execution with programmatic calling; the model knows the time limit.").calling_tools(),
    version("advisor_20260301", Advisor, "advisor", fields::ADVISOR, "Consults a stronger model.").needs(betas::ADVISOR),
    version("tool_search_tool_regex_20251119", ToolSearch, "tool_search_tool_regex", fields::PLAIN, "Finds deferred tools by pattern."),
    version("tool_search_tool_regex", ToolSearch, "tool_search_tool_regex", fields::PLAIN, "Finds deferred tools by pattern."),
    version("tool_search_tool_bm25_20251119", ToolSearch, "tool_search_tool_bm25", fields::PLAIN, "Finds deferred tools by keywords."),
    version("tool_search_tool_bm25", ToolSearch, "tool_search_tool_bm25", fields::PLAIN, "Finds deferred tools by keywords."),
    version("mcp_toolset", Mcp, "", fields::MCP_TOOLSET, "The tools of one entry of `mcp_servers`.").needs(betas::MCP_TOOLSETS),
    version("wait_20261101", Wait, "wait", fields::WAIT, "Lets the model wait for async tools."),
    version("memory_20250818", Memory, "memory", fields::BUILT_IN, "Memory files that your program keeps."),
    version("bash_20241022", Bash, "bash", fields::BUILT_IN, "A shell that your program runs."),
    version("bash_20250124", Bash, "bash", fields::BUILT_IN, "A shell that your program runs."),
    version("text_editor_20241022", TextEditor, "str_replace_editor", fields::BUILT_IN, "A file editor that your program runs."),
    version("text_editor_20250124", TextEditor, "str_replace_editor", fields::BUILT_IN, "A file editor that your program runs."),
    version("text_editor_20250429", TextEditor, "str_replace_based_edit_tool", fields::BUILT_IN, "A file editor that your program runs."),
    version("text_editor_20250728", TextEditor, "str_replace_based_edit_tool", fields::EDITOR_20250728, "A file editor that your program runs."),
    version("computer_20241022", Computer, "computer", fields::COMPUTER, "A desktop that your program drives.").needs(betas::FIRST_COMPUTER_USE),
    version("computer_20250124", Computer, "computer", fields::COMPUTER, "A desktop that your program drives.").needs(&["computer-use-2025-01-24"]),
    version("computer_20251124", Computer, "computer", fields::COMPUTER_20251124, "A desktop that your program drives.").needs(&["computer-use-2025-11-24"]),
    version("computer_toolset_20260801", ComputerToolset, "", fields::COMPUTER_TOOLSET, "A desktop that your program drives, a tool per action."),
    version("browser_toolset_20260801", BrowserToolset, "", fields::BROWSER_TOOLSET, "A browser that your program drives, a tool per action."),
];

pub fn tool_version(tag: &str) -> Option<&'static ToolVersion> {
    TOOL_VERSIONS.iter().find(|version| crate::syntax::same(version.tag, tag))
}

/// The items of a tool's `allowed_callers`.
pub const ALLOWED_CALLERS: &[&str] =
    &["direct", "code_execution_20250825", "code_execution_20260120", "code_execution_20260521"];

/// The values of a block's `caller.type`.
pub const CALLER_TYPES: &[&str] = &["direct", "code_execution_20250825", "code_execution_20260120"];
