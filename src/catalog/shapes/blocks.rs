//! The fields of messages and content blocks, as a request holds them.

use super::Type::{Any, Bool, Either, Emitted, Enum, Json, Object, ServerOutput, Sized, Str, Tagged};
use super::tools::{MCP_TOOLS, TOOL_BY_NAME};
use super::*;
use crate::catalog::{BlockKind, betas};

const CITED: Field = required("cited_text", &Str);
const DOCUMENT_INDEX: Field = required("document_index", &INT);
const DOCUMENT_TITLE: Field = required("document_title", &Str).or_null();
const FIRST_BLOCK: Field = required("start_block_index", &INT);
const LAST_BLOCK: Field = required("end_block_index", &INT);
pub(super) const URL: Field = required("url", &Str);
pub(super) const FILE_ID: Field = required("file_id", &Str);
const BYTES: Field = required("data", &Type::Base64);
const DATA: Field = required("data", &Str);

#[rustfmt::skip]
static CITATION: Union = union("citation", &[
    &shape("web_search_result_location", &[CITED, required("url", &NON_EMPTY), required("encrypted_index", &Str), required("title", &Sized(1, 512)).or_null()]),
    &shape("char_location", &[CITED, DOCUMENT_INDEX, required("start_char_index", &INT), required("end_char_index", &INT), DOCUMENT_TITLE]),
    &shape("page_location", &[CITED, DOCUMENT_INDEX, required("start_page_number", &INT), required("end_page_number", &INT), DOCUMENT_TITLE]),
    &shape("content_block_location", &[CITED, DOCUMENT_INDEX, FIRST_BLOCK, LAST_BLOCK, DOCUMENT_TITLE]),
    &shape("search_result_location", &[CITED, required("search_result_index", &INT), required("source", &Str), FIRST_BLOCK, LAST_BLOCK, required("title", &Str).or_null()]),
]);
static TEXT: Shape =
    shape("text", &[required("text", &Type::Text), CACHE_CONTROL, nullable("citations", &list(&Tagged(&CITATION)))]);
pub(super) static TEXT_BLOCKS: Type = list(&Tagged(&union("block", &[&TEXT])));

static URL_SOURCE: Shape = shape("url", &[URL]);
static FILE_SOURCE: Shape = shape("file", &[FILE_ID]);
static BASE64_IMAGE: Shape =
    shape("base64", &[required("media_type", &Enum(&["image/jpeg", "image/png", "image/gif", "image/webp"])), BYTES]);
const TRANSFORMATIONS: Field =
    nullable("transformations", &Object(&shape("", &[optional("oversized_image", &Enum(&["downsize", "error"]))])));
#[rustfmt::skip]
static IMAGE: Shape = shape("image", &[
    required("source", &Tagged(&union("image source", &[&BASE64_IMAGE, &URL_SOURCE, &FILE_SOURCE]))),
    CACHE_CONTROL,
    TRANSFORMATIONS,
]);

#[rustfmt::skip]
static DOCUMENT_SOURCE: Union = union("document source", &[
    &shape("text", &[required("media_type", &Enum(&["text/plain"])), DATA]),
    &shape("base64", &[required("media_type", &Enum(&["application/pdf"])), BYTES]),
    &shape("content", &[required("content", &Either(&Str, &list(&Tagged(&union("block", &[&TEXT, &IMAGE])))))]),
    &URL_SOURCE,
    &FILE_SOURCE,
]);
#[rustfmt::skip]
pub(super) static DOCUMENT: Shape = shape("document", &[
    required("source", &Tagged(&DOCUMENT_SOURCE)),
    nullable("title", &Str),
    nullable("citations", &CITATIONS_SWITCH),
    nullable("context", &Str),
    CACHE_CONTROL,
]);
#[rustfmt::skip]
static SEARCH_RESULT: Shape = shape("search_result", &[
    required("source", &Str),
    required("title", &Str),
    required("content", &TEXT_BLOCKS),
    optional("citations", &CITATIONS_SWITCH),
    CACHE_CONTROL,
]);

static THINKING: Shape = shape("thinking", &[required("thinking", &Str), required("signature", &NON_EMPTY)]);
static REDACTED_THINKING: Shape = shape("redacted_thinking", &[DATA]);

static CALL_ID: Type = Type::Pattern(Pattern::CallId);
static SERVER_CALL_ID: Type = Type::Pattern(Pattern::ServerCallId);
static PARENT: &[Field] = &[required("tool_id", &SERVER_CALL_ID)];
static CALLERS: Union = union(
    "caller",
    &[&shape("direct", &[]), &shape("code_execution_20260120", PARENT), &shape("code_execution_20250825", PARENT)],
);
static CALLER_TYPE: Type = Tagged(&CALLERS);
const CALLER: Field = optional("caller", &CALLER_TYPE).doc("Who made the call: the model directly, or its code.");
const INPUT: Field = required("input", &Json);
const TOOLSET_NAME: Field = nullable("toolset_name", &Str);
const IS_ERROR: Field = optional("is_error", &Bool);

static TOOL_USE: Shape = shape(
    "tool_use",
    &[required("id", &CALL_ID), required("name", &Sized(1, 200)), INPUT, CALLER, CACHE_CONTROL, TOOLSET_NAME],
);
pub(super) static TOOL_REFERENCE: Shape =
    shape("tool_reference", &[required("tool_name", &Type::Pattern(Pattern::ToolReference)), CACHE_CONTROL]);

const TAB_ID: Field = required("tab_id", &Str);
const DOWNLOAD_ID: Field = required("download_id", &Str);
static TAB: Shape = shape("", &[TAB_ID, required("title", &Str), URL, optional("active", &Bool)]);
#[rustfmt::skip]
static STATE_CHANGE: Union = union("state change", &[
    &shape("tab_opened", &[TAB_ID]),
    &shape("download_started", &[DOWNLOAD_ID, URL]),
    &shape("download_completed", &[DOWNLOAD_ID, URL, nullable("path", &Str), nullable("size_bytes", &Type::Number)]),
    &shape("download_failed", &[DOWNLOAD_ID, URL, nullable("error", &Str)]),
]);
static BROWSER_STATE: Shape = shape(
    "browser_state",
    &[required("tabs", &list(&Object(&TAB))), nullable("state_changes", &list(&Tagged(&STATE_CHANGE))), CACHE_CONTROL],
);

static RESULT_BLOCK: Union =
    union("block", &[&TEXT, &IMAGE, &DOCUMENT, &SEARCH_RESULT, &TOOL_REFERENCE, &BROWSER_STATE]);
#[rustfmt::skip]
static TOOL_RESULT: Shape = shape("tool_result", &[
    required("tool_use_id", &CALL_ID),
    optional("content", &Either(&Str, &list(&Tagged(&RESULT_BLOCK)))),
    IS_ERROR,
    CACHE_CONTROL,
    optional("status", &Enum(&["running", "completed", "failed"])).doc("`running` keeps the call open for later results."),
    TOOLSET_NAME,
]);

#[rustfmt::skip]
static SERVER_CALL_NAME: Type = Emitted(&[
    "web_search", "web_fetch", "code_execution", "bash_code_execution", "text_editor_code_execution",
    "tool_search_tool_regex", "tool_search_tool_bm25", "advisor",
]);
static SERVER_TOOL_USE: Shape = shape(
    "server_tool_use",
    &[required("id", &SERVER_CALL_ID), required("name", &SERVER_CALL_NAME), INPUT, CALLER, CACHE_CONTROL],
);

macro_rules! server_result {
    ($tag:literal, $content:expr $(, $field:expr)*) => {
        shape($tag, &[
            required("tool_use_id", &SERVER_CALL_ID),
            required("content", &ServerOutput(&$content)),
            $($field,)*
            CACHE_CONTROL,
        ])
    };
}

static SEARCH_TOOL_RESULT: Shape = server_result!("web_search_tool_result", results::SEARCH, CALLER);
static FETCH_TOOL_RESULT: Shape = server_result!("web_fetch_tool_result", results::FETCH, CALLER);
static CODE_TOOL_RESULT: Shape = server_result!("code_execution_tool_result", results::CODE);
static BASH_TOOL_RESULT: Shape = server_result!("bash_code_execution_tool_result", results::BASH);
static EDITOR_TOOL_RESULT: Shape = server_result!("text_editor_code_execution_tool_result", results::EDITOR);
static TOOL_SEARCH_TOOL_RESULT: Shape = server_result!("tool_search_tool_result", results::TOOL_SEARCH);
static ADVISOR_TOOL_RESULT: Shape = server_result!("advisor_tool_result", results::ADVICE).needs(betas::ADVISOR);

const NAME: Field = required("name", &Str);
const SERVER_NAME: Field = required("server_name", &Str);
static MCP_TOOL_USE: Shape =
    shape("mcp_tool_use", &[required("id", &Str), NAME, SERVER_NAME, INPUT, CACHE_CONTROL]).needs(betas::MCP);
static MCP_IMAGE: Shape =
    shape("image", &[required("source", &Tagged(&union("image source", &[&BASE64_IMAGE]))), TRANSFORMATIONS])
        .needs(betas::MCP_IMAGES);
static MCP_CONTENT: Type = ServerOutput(&Either(&Str, &list(&Tagged(&union("block", &[&TEXT, &MCP_IMAGE])))));
static MCP_TOOL_RESULT: Shape = shape(
    "mcp_tool_result",
    &[required("tool_use_id", &Str), optional("content", &MCP_CONTENT), IS_ERROR, CACHE_CONTROL],
)
.needs(betas::MCP);
static MCP_TOOL_LISTING: Shape =
    shape("mcp_tool_listing", &[required("mcp_server_name", &Str), required("tools", &ServerOutput(&MCP_TOOLS))])
        .needs(betas::MCP_LISTINGS);

static CONTAINER_UPLOAD: Shape = shape("container_upload", &[FILE_ID, CACHE_CONTROL]);

static MCP_TOOL: Shape = shape("mcp_tool_reference", &[SERVER_NAME, NAME]);
static MCP_TOOLSET: Shape = shape("mcp_toolset_reference", &[SERVER_NAME]);
static DEFINITION: Shape = shape("tool_definition", &[required("definition", &Type::Tool)]).needs(betas::INLINE_TOOLS);
static ADDED: Union = union("tool change", &[&TOOL_BY_NAME, &MCP_TOOL, &MCP_TOOLSET, &DEFINITION]);
static REMOVED: Union = union("tool change", &[&TOOL_BY_NAME, &MCP_TOOL, &MCP_TOOLSET]);
static TOOL_ADDITION: Shape =
    shape("tool_addition", &[required("tool", &Tagged(&ADDED)), CACHE_CONTROL]).needs(betas::TOOL_CHANGES);
static TOOL_REMOVAL: Shape =
    shape("tool_removal", &[required("tool", &Tagged(&REMOVED)), CACHE_CONTROL]).needs(betas::TOOL_CHANGES);

#[rustfmt::skip]
static COMPACTION: Shape = shape("compaction", &[
    nullable("content", &NON_EMPTY),
    nullable("encrypted_content", &Str),
    nullable("signature", &Str).needs(betas::SIGNED_COMPACTION),
    nullable("tool_changes", &ServerOutput(&list(&Tagged(&union("block", &[&TOOL_ADDITION, &TOOL_REMOVAL]))))),
    CACHE_CONTROL,
]);
static HOP: Type = ServerOutput(&Object(&shape("", &[required("model", &Str)])));
static FALLBACK: Shape = shape("fallback", &[required("from", &HOP), required("to", &HOP), optional("trigger", &Any)]);

/// A block directly in a message. Which role may hold it is not part of its shape.
#[rustfmt::skip]
pub static BLOCK: Union = union("block", &[
    &TEXT, &TOOL_USE, &TOOL_RESULT, &THINKING, &SERVER_TOOL_USE, &SEARCH_TOOL_RESULT, &FETCH_TOOL_RESULT,
    &CODE_TOOL_RESULT, &BASH_TOOL_RESULT, &EDITOR_TOOL_RESULT, &TOOL_SEARCH_TOOL_RESULT, &ADVISOR_TOOL_RESULT,
    &MCP_TOOL_USE, &MCP_TOOL_RESULT, &MCP_TOOL_LISTING, &IMAGE, &DOCUMENT, &SEARCH_RESULT, &REDACTED_THINKING,
    &CONTAINER_UPLOAD, &COMPACTION, &FALLBACK, &TOOL_ADDITION, &TOOL_REMOVAL,
]);

/// `None` for a kind that cannot stand directly in a message, or has no published shape.
pub fn block_shape(kind: BlockKind) -> Option<&'static Shape> {
    BLOCK.variants.get(kind as usize).copied()
}

static CONTENT: Type = Either(&Str, &list(&Tagged(&BLOCK)));
static TURN: &[Field] = &[required("content", &CONTENT)];
#[rustfmt::skip]
static SYSTEM: Shape = shape("system", &[
    optional("content", &CONTENT),
    nullable("clear_at", &Enum(&["never", "next_user_message"])).needs(betas::CLEAR_AT),
    nullable("output_config", &Object(&shape("", &[nullable("effort", &EFFORT)]))).needs(betas::MESSAGE_OUTPUT_CONFIG),
]);
pub static MESSAGE: Union =
    Union { label: "message", key: "role", variants: &[&shape("user", TURN), &shape("assistant", TURN), &SYSTEM] };

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalog::{CALLER_TYPES, SERVER_CALLS};

    #[test]
    fn shapes_are_in_the_order_of_block_kinds() {
        for shape in BLOCK.variants {
            assert_eq!(block_shape(BlockKind::from_tag(shape.tag)).unwrap().tag, shape.tag);
        }
        assert!(block_shape(BlockKind::ToolReference).is_none());
    }

    #[test]
    fn names_agree_with_the_other_tables() {
        let Emitted(names) = SERVER_CALL_NAME else { panic!("not a list of names") };
        assert!(names.iter().eq(SERVER_CALLS.iter().map(|call| &call.name)));
        assert_eq!(CALLERS.variants.len(), CALLER_TYPES.len());
        assert!(CALLER_TYPES.iter().all(|tag| CALLERS.variant(tag).is_some()));
    }
}
