//! The fields of each tool version.

use super::Type::{Bool, Enum, Json, Map, Members, Object, Sized, Str, Tagged};
use super::*;
use crate::catalog::{ALLOWED_CALLERS, betas};

const NAME: Field = required("name", &Str);
const CALLERS: Field =
    optional("allowed_callers", &list(&Enum(ALLOWED_CALLERS))).doc("Who may call it: the model directly, or its code.");
const DEFER: Field = optional("defer_loading", &Bool).doc("Keeps the tool out of context until a search finds it.");
const STRICT: Field = optional("strict", &Bool).doc("Holds every call's input to the schema.");
const EXAMPLES: Field = optional("input_examples", &list(&Json));

/// A tool's own fields, then those that nearly every tool has.
macro_rules! tool {
    ($($field:expr),* $(,)?) => {
        shape("", &[$($field,)* CACHE_CONTROL, STRICT, DEFER, CALLERS]).fields
    };
}

pub static CUSTOM: &[Field] = tool![
    required("name", &Type::Pattern(Pattern::ToolName)),
    required("input_schema", &Json),
    optional("description", &Str),
    nullable("eager_input_streaming", &Bool),
    EXAMPLES,
];
pub static PLAIN: &[Field] = tool![NAME];
pub static BUILT_IN: &[Field] = tool![NAME, EXAMPLES];
pub static EDITOR_20250728: &[Field] = tool![NAME, EXAMPLES, nullable("max_characters", &INT)];
pub static WAIT: &[Field] = &[NAME, CACHE_CONTROL, optional("max_wait_seconds", &Type::Number)];

const MAX_USES: Field = nullable("max_uses", &POSITIVE).doc("The most calls in one turn, failed ones included.");
const ALLOWED: Field = nullable("allowed_domains", &STRINGS).doc("Only these domains and their subdomains. No scheme.");
const BLOCKED: Field = nullable("blocked_domains", &STRINGS).doc("Never these domains. Not with `allowed_domains`.");
const INCLUSION: Field = optional("response_inclusion", &Enum(&["full", "excluded"]))
    .doc("`excluded` leaves calls made from code out of the response.");

static PLACE: Type = Sized(1, 255);
static APPROXIMATE: Shape = shape(
    "approximate",
    &[
        nullable("city", &PLACE),
        nullable("region", &PLACE),
        nullable("country", &Sized(2, 2)),
        nullable("timezone", &PLACE),
    ],
);
static LOCATION_TYPE: Type = Tagged(&union("location", &[&APPROXIMATE]));
const LOCATION: Field = nullable("user_location", &LOCATION_TYPE).doc("Localises the results.");

pub static SEARCH: &[Field] = tool![NAME, MAX_USES, ALLOWED, BLOCKED, LOCATION];
pub static SEARCH_20260318: &[Field] = tool![NAME, MAX_USES, ALLOWED, BLOCKED, LOCATION, INCLUSION];

pub(super) static TOOL_BY_NAME: Shape = shape("tool_reference", &[NAME]);
static NAMED_TOOLS: &[Field] = &[required("tools", &list(&Tagged(&union("tool reference", &[&TOOL_BY_NAME]))))];
static ALL: Shape = shape("all", &[]);
static NONE: Shape = shape("none", &[]);
static RESULT_FILTER: Type =
    Tagged(&union("URL source", &[&ALL, &NONE, &shape("only", NAMED_TOOLS), &shape("except", NAMED_TOOLS)]));
static URL_SOURCES: Shape = shape(
    "",
    &[
        optional("user_input", &Tagged(&union("URL source", &[&ALL, &NONE]))),
        optional("client_tool_results", &RESULT_FILTER),
        optional("server_tool_results", &RESULT_FILTER),
    ],
);
static SOURCES_TYPE: Type = Object(&URL_SOURCES);
const SOURCES: Field = nullable("url_sources", &SOURCES_TYPE).doc("Where a fetchable URL may come from.");
const CITATIONS: Field = nullable("citations", &CITATIONS_SWITCH).doc("Lets the model cite fetched text.");
const CONTENT_TOKENS: Field = nullable("max_content_tokens", &POSITIVE).doc("Truncates fetched text, but not PDFs.");
const USE_CACHE: Field = optional("use_cache", &Bool).doc("`false` fetches fresh content.");

pub static FETCH: &[Field] = tool![NAME, MAX_USES, ALLOWED, BLOCKED, CITATIONS, CONTENT_TOKENS, SOURCES];
pub static FETCH_20260309: &[Field] =
    tool![NAME, MAX_USES, ALLOWED, BLOCKED, CITATIONS, CONTENT_TOKENS, SOURCES, USE_CACHE];
pub static FETCH_20260318: &[Field] =
    tool![NAME, MAX_USES, ALLOWED, BLOCKED, CITATIONS, CONTENT_TOKENS, SOURCES, USE_CACHE, INCLUSION];

pub static ADVISOR: &[Field] = tool![
    NAME,
    required("model", &Str).doc("The advisor, at least as strong as the request's model."),
    nullable("max_uses", &INT).doc("The most calls in one request."),
    nullable("max_tokens", &at_least(1024)).doc("Bounds each advisor call; the request's `max_tokens` does not."),
    nullable("caching", &EPHEMERAL).doc("Caches the advisor's own prompt. Not a breakpoint."),
];

static MCP_CONFIG: Type = Object(&shape("", &[optional("enabled", &Bool), DEFER]));
pub(super) static MCP_TOOLS: Type =
    list(&Object(&shape("", &[NAME, required("input_schema", &Json), nullable("description", &Str)])));
pub static MCP_TOOLSET: &[Field] = &[
    required("mcp_server_name", &Str).doc("The `name` of an entry of `mcp_servers`."),
    optional("default_config", &MCP_CONFIG).doc("Settings for all of the server's tools."),
    nullable("configs", &Map(&MCP_CONFIG)).doc("Settings by tool name. A misspelt name raises no error."),
    nullable("tools", &MCP_TOOLS).needs(betas::MCP_LISTINGS).doc("Pins the list of tools."),
    CACHE_CONTROL,
];

const WIDTH: Field = required("display_width_px", &INT);
const HEIGHT: Field = required("display_height_px", &INT);
const DISPLAY: Field = nullable("display_number", &INT);
pub static COMPUTER: &[Field] = tool![NAME, WIDTH, HEIGHT, DISPLAY, EXAMPLES];
pub static COMPUTER_20251124: &[Field] = tool![NAME, WIDTH, HEIGHT, DISPLAY, EXAMPLES, optional("enable_zoom", &Bool)];

#[rustfmt::skip]
pub const COMPUTER_MEMBERS: &[&str] = &[
    "cursor_position", "double_click", "hold_key", "key", "left_click", "left_click_drag", "left_mouse_down",
    "left_mouse_up", "middle_click", "mouse_move", "right_click", "screenshot", "scroll", "triple_click", "type",
    "wait", "zoom",
];
#[rustfmt::skip]
pub const BROWSER_MEMBERS: &[&str] = &[
    "close_tab", "double_click", "file_upload", "find", "form_input", "get_page_text", "hold_key", "hover",
    "javascript_exec", "key", "left_click", "left_click_drag", "left_mouse_down", "left_mouse_up", "list_tabs",
    "middle_click", "mouse_move", "navigate", "new_tab", "read_console", "read_network", "read_page", "right_click",
    "screenshot", "scroll", "scroll_to", "switch_tab", "triple_click", "type", "wait", "zoom",
];
static MEMBER: Type = Object(&shape("", &[nullable("enabled", &Bool), DEFER.or_null()]));

// The SDK gives toolsets neither `allowed_callers` nor `strict`, but the tool reference refuses only some values.
pub static COMPUTER_TOOLSET: &[Field] =
    &[nullable("configs", &Members(COMPUTER_MEMBERS, &MEMBER)), CACHE_CONTROL, CALLERS, STRICT];
pub static BROWSER_TOOLSET: &[Field] =
    &[nullable("configs", &Members(BROWSER_MEMBERS, &MEMBER)), CACHE_CONTROL, CALLERS, STRICT];
