//! The `content` of each server result block.

use super::Type::{Any, Bool, Either, Emitted, Str, Tagged};
use super::blocks::{DOCUMENT, FILE_ID, TOOL_REFERENCE, URL};
use super::*;

const ERROR_CODE: Field = required("error_code", &Type::ErrorCode);
static FAILURE: &[Field] = &[ERROR_CODE];
static EXPLAINED_FAILURE: &[Field] = &[ERROR_CODE, nullable("error_message", &Str)];
const ENCRYPTED: Field = required("encrypted_content", &NON_EMPTY).doc("Must be sent back unchanged.");

static HIT: Shape = shape("web_search_result", &[URL, required("title", &Str), ENCRYPTED, nullable("page_age", &Str)]);
pub(super) static SEARCH: Type = Either(
    &list(&Tagged(&union("search hit", &[&HIT]))),
    &Tagged(&union("search error", &[&shape("web_search_tool_result_error", FAILURE)])),
);

#[rustfmt::skip]
pub(super) static FETCH: Type = Tagged(&union("fetch result", &[
    &shape("web_fetch_result", &[
        URL,
        required("content", &Tagged(&union("block", &[&DOCUMENT]))),
        nullable("retrieved_at", &Str),
    ]),
    &shape("web_fetch_tool_result_error", FAILURE),
]));

const STDOUT: Field = required("stdout", &Str);
const STDERR: Field = required("stderr", &Str);
const RETURN_CODE: Field = required("return_code", &INT);
const FILES: Field =
    required("content", &list(&Tagged(&union("output file", &[&shape("code_execution_output", &[FILE_ID])]))));
const BASH_FILES: Field =
    required("content", &list(&Tagged(&union("output file", &[&shape("bash_code_execution_output", &[FILE_ID])]))));
/// Not in the SDK's types, but the API emits it and takes it back.
const ABORT_REASON: Field = nullable("abort_reason", &Any);

#[rustfmt::skip]
pub(super) static CODE: Type = Tagged(&union("code result", &[
    &shape("code_execution_result", &[STDOUT, STDERR, RETURN_CODE, FILES, ABORT_REASON]),
    &shape("encrypted_code_execution_result", &[required("encrypted_stdout", &Str), STDERR, RETURN_CODE, FILES, ABORT_REASON]),
    &shape("code_execution_tool_result_error", FAILURE),
]));

#[rustfmt::skip]
pub(super) static BASH: Type = Tagged(&union("bash result", &[
    &shape("bash_code_execution_result", &[STDOUT, STDERR, RETURN_CODE, BASH_FILES]),
    &shape("bash_code_execution_tool_result_error", FAILURE),
]));

#[rustfmt::skip]
pub(super) static EDITOR: Type = Tagged(&union("editor result", &[
    &shape("text_editor_code_execution_view_result", &[
        required("content", &Str),
        required("file_type", &Emitted(&["text", "image", "pdf"])),
        nullable("num_lines", &INT),
        nullable("start_line", &INT),
        nullable("total_lines", &INT),
    ]),
    &shape("text_editor_code_execution_create_result", &[required("is_file_update", &Bool)]),
    &shape("text_editor_code_execution_str_replace_result", &[
        nullable("lines", &STRINGS),
        nullable("old_start", &INT),
        nullable("old_lines", &INT),
        nullable("new_start", &INT),
        nullable("new_lines", &INT),
    ]),
    &shape("text_editor_code_execution_tool_result_error", EXPLAINED_FAILURE),
]));

#[rustfmt::skip]
pub(super) static TOOL_SEARCH: Type = Tagged(&union("tool search result", &[
    &shape("tool_search_tool_search_result", &[
        required("tool_references", &list(&Tagged(&union("block", &[&TOOL_REFERENCE])))),
    ]),
    &shape("tool_search_tool_result_error", EXPLAINED_FAILURE),
]));

const STOP_REASON: Field = nullable("stop_reason", &Str);
#[rustfmt::skip]
pub(super) static ADVICE: Type = Tagged(&union("advisor result", &[
    &shape("advisor_result", &[required("text", &Str), STOP_REASON]),
    &shape("advisor_redacted_result", &[ENCRYPTED, STOP_REASON]),
    &shape("advisor_tool_result_error", FAILURE),
]));
