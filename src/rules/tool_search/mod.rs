//! Tool search, deferred tools, and references to them.

mod all_tools_deferred;
mod deferred_tool_cached;
mod search_tool_deferred;
mod too_many_deferred_tools;
mod tool_reference_undefined;
mod toolset_deferral_mixed;

use super::Family;
use crate::catalog::{BlockKind, ToolFamily};

pub static FAMILY: Family = Family {
    name: "tool search",
    applies: |conversation| {
        conversation.involves_server_tools()
            || conversation.has(BlockKind::ToolResult)
            || conversation.tools.all.iter().any(|tool| tool.deferred || !tool.is(ToolFamily::Custom))
    },
    rules: &[
        &all_tools_deferred::RULE,
        &deferred_tool_cached::RULE,
        &tool_reference_undefined::RULE,
        &too_many_deferred_tools::RULE,
        &search_tool_deferred::RULE,
        &toolset_deferral_mixed::RULE,
    ],
};
