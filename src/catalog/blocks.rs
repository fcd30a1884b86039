//! Content block types, and which result answers which server call.

use super::ToolFamily;

macro_rules! block_kinds {
    ($($variant:ident = $tag:literal,)*) => {
        /// The `type` of a content block. There are fewer than 64, so a set fits a `u64`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum BlockKind {
            $($variant,)*
            Unknown,
        }

        impl BlockKind {
            /// Every kind but `Unknown`.
            pub const ALL: &'static [BlockKind] = &[$(BlockKind::$variant,)*];

            pub fn from_tag(tag: &str) -> BlockKind {
                match tag {
                    $(_ if crate::syntax::same(tag, $tag) => BlockKind::$variant,)*
                    _ => BlockKind::Unknown,
                }
            }

            pub const fn tag(self) -> &'static str {
                match self {
                    $(BlockKind::$variant => $tag,)*
                    BlockKind::Unknown => "unknown",
                }
            }

            pub const fn is_thinking(self) -> bool {
                matches!(self, BlockKind::Thinking | BlockKind::RedactedThinking)
            }
        }
    };
}

// The most frequent come first, as tags are compared in this order.
block_kinds! {
    Text = "text",
    ToolUse = "tool_use",
    ToolResult = "tool_result",
    Thinking = "thinking",
    ServerToolUse = "server_tool_use",
    WebSearchToolResult = "web_search_tool_result",
    WebFetchToolResult = "web_fetch_tool_result",
    CodeExecutionToolResult = "code_execution_tool_result",
    BashCodeExecutionToolResult = "bash_code_execution_tool_result",
    TextEditorCodeExecutionToolResult = "text_editor_code_execution_tool_result",
    ToolSearchToolResult = "tool_search_tool_result",
    AdvisorToolResult = "advisor_tool_result",
    McpToolUse = "mcp_tool_use",
    McpToolResult = "mcp_tool_result",
    McpToolListing = "mcp_tool_listing",
    Image = "image",
    Document = "document",
    SearchResult = "search_result",
    RedactedThinking = "redacted_thinking",
    ContainerUpload = "container_upload",
    Compaction = "compaction",
    Fallback = "fallback",
    ToolAddition = "tool_addition",
    ToolRemoval = "tool_removal",
    ToolReference = "tool_reference",
    BrowserState = "browser_state",
    ConnectorText = "connector_text",
}

const _: () = assert!(BlockKind::ALL.len() < 63);

impl BlockKind {
    /// Whether it answers a `server_tool_use` or an `mcp_tool_use`.
    pub fn is_server_result(self) -> bool {
        self.result_family().is_some()
    }

    /// The family whose calls this kind of block answers.
    pub fn result_family(self) -> Option<ToolFamily> {
        use BlockKind::*;
        match self {
            WebSearchToolResult => Some(ToolFamily::WebSearch),
            WebFetchToolResult => Some(ToolFamily::WebFetch),
            CodeExecutionToolResult | BashCodeExecutionToolResult | TextEditorCodeExecutionToolResult => {
                Some(ToolFamily::CodeExecution)
            }
            ToolSearchToolResult => Some(ToolFamily::ToolSearch),
            AdvisorToolResult => Some(ToolFamily::Advisor),
            McpToolResult => Some(ToolFamily::Mcp),
            _ => None,
        }
    }
}

/// A name that a `server_tool_use` block can have.
#[derive(Debug, PartialEq, Eq)]
pub struct ServerCall {
    pub name: &'static str,
    pub family: ToolFamily,
    pub result: BlockKind,
}

const fn call(name: &'static str, family: ToolFamily, result: BlockKind) -> ServerCall {
    ServerCall { name, family, result }
}

pub static SERVER_CALLS: &[ServerCall] = &[
    call("web_search", ToolFamily::WebSearch, BlockKind::WebSearchToolResult),
    call("web_fetch", ToolFamily::WebFetch, BlockKind::WebFetchToolResult),
    call("code_execution", ToolFamily::CodeExecution, BlockKind::CodeExecutionToolResult),
    call("bash_code_execution", ToolFamily::CodeExecution, BlockKind::BashCodeExecutionToolResult),
    call("text_editor_code_execution", ToolFamily::CodeExecution, BlockKind::TextEditorCodeExecutionToolResult),
    call("tool_search_tool_regex", ToolFamily::ToolSearch, BlockKind::ToolSearchToolResult),
    call("tool_search_tool_bm25", ToolFamily::ToolSearch, BlockKind::ToolSearchToolResult),
    call("advisor", ToolFamily::Advisor, BlockKind::AdvisorToolResult),
];

pub fn server_call(name: &str) -> Option<&'static ServerCall> {
    SERVER_CALLS.iter().find(|call| call.name == name)
}
