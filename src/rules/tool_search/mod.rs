//! Tool search, deferred tools, and references to them.

mod all_tools_deferred;
mod deferred_tool_cached;
mod search_tool_deferred;
mod too_many_deferred_tools;
mod tool_reference_undefined;
mod toolset_deferral_mixed;

use crate::catalog::{BlockKind, ToolFamily};

family! {
    FAMILY = "tool search",
    applies: |conversation| {
        conversation.involves_server_tools()
            || conversation.has(BlockKind::ToolResult)
            || conversation.tools.all.iter().any(|tool| tool.deferred || !tool.is(ToolFamily::Custom))
    },
    rules: [
        all_tools_deferred,
        deferred_tool_cached,
        tool_reference_undefined,
        too_many_deferred_tools,
        search_tool_deferred,
        toolset_deferral_mixed,
    ],
}
