//! Code execution, and the tools that code calls: programmatic calling and dynamic filtering.

mod caller_bypassed;
mod caller_not_found;
mod code_execution_too_old;
mod code_setup_advice;
mod code_timed_out;
mod container_missing;
mod container_not_returned;
mod programmatic_extra_content;
mod programmatic_forced_choice;
mod programmatic_parallel_disabled;
mod programmatic_recursive_schema;
mod programmatic_result_not_text;
mod programmatic_strict;
mod skills_without_code;
mod tool_mix_unsettled;
mod toolset_code_caller;

use super::Family;
use crate::conversation::Tool;

pub static FAMILY: Family = Family {
    name: "code execution",
    applies: |conversation| conversation.involves_server_tools(),
    rules: &[
        &container_missing::RULE,
        &programmatic_extra_content::RULE,
        &programmatic_result_not_text::RULE,
        &caller_not_found::RULE,
        &programmatic_forced_choice::RULE,
        &programmatic_parallel_disabled::RULE,
        &programmatic_recursive_schema::RULE,
        &programmatic_strict::RULE,
        &code_execution_too_old::RULE,
        &toolset_code_caller::RULE,
        &skills_without_code::RULE,
        &container_not_returned::RULE,
        &caller_bypassed::RULE,
        &code_setup_advice::RULE,
        &code_timed_out::RULE,
        &tool_mix_unsettled::RULE,
    ],
};

/// Words for a message about a web tool that code calls although the user never said so, or nothing.
fn default_caller_note(tool: &Tool) -> &'static str {
    if tool.allowed_callers.is_none() { ": dynamic filtering runs it from code by default" } else { "" }
}
