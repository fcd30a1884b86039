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

use crate::conversation::Tool;

family! {
    FAMILY = "code execution",
    applies: |conversation| conversation.involves_server_tools(),
    rules: [
        container_missing,
        programmatic_extra_content,
        programmatic_result_not_text,
        caller_not_found,
        programmatic_forced_choice,
        programmatic_parallel_disabled,
        programmatic_recursive_schema,
        programmatic_strict,
        code_execution_too_old,
        toolset_code_caller,
        skills_without_code,
        container_not_returned,
        caller_bypassed,
        code_setup_advice,
        code_timed_out,
        tool_mix_unsettled,
    ],
}

/// Words for a message about a web tool that code calls although the user never said so, or nothing.
fn default_caller_note(tool: &Tool) -> &'static str {
    if tool.allowed_callers.is_none() { ": dynamic filtering runs it from code by default" } else { "" }
}
