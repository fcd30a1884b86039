//! The API's errors that no rule can foresee, as they turn on something that a request does not show.

use crate::catalog::Source::{self, CodeExecution, Corpus, Errors, Reports, Retention, Sdk, Threads};

pub struct KnownError {
    /// [`api_text`](crate::rules::api_text) patterns.
    pub(super) texts: &'static [&'static str],
    pub concern: Concern,
    pub summary: &'static str,
    pub cause: &'static str,
    pub remedy: &'static str,
    pub source: Source,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Concern {
    /// The request is too large.
    Size,
    /// Something that the request holds or names.
    Request,
    /// The account or the service: any request would fail.
    Service,
}

use Concern::{Request, Service, Size};

const fn known(
    texts: &'static [&'static str],
    concern: Concern,
    source: Source,
    words: [&'static str; 3],
) -> KnownError {
    KnownError { texts, concern, summary: words[0], cause: words[1], remedy: words[2], source }
}

#[rustfmt::skip]
pub(super) static KNOWN_ERRORS: &[KnownError] = &[
    known(&["prompt is too long", "input is too long", "exceed context limit"], Size, Corpus, [
        "The request does not fit the model's context window",
        "The system prompt, tools and whole history count, with every search result and fetched page in it.",
        "Compact or trim the history, keeping calls with their results, and set `max_content_tokens` on web fetch.",
    ]),
    known(&["request_too_large", "Request too large", "Request exceeds the maximum", "too many total text bytes"], Size, Errors, [
        "The request has too many bytes",
        "A request may have 32 MB. Base64 images and documents are sent again on every turn.",
        "Remove the largest blocks from the history, or upload them once with the Files API.",
    ]),
    known(&["image exceeds * maximum", "image dimensions exceed", "Image was too large", "PDF pages may be provided", "PDF too large"], Size, Reports, [
        "An image or PDF is over a limit",
        "It stays in the history, so every later request fails too.",
        "Shrink or split it, or take its block out of the history.",
    ]),
    known(&["Could not process image", "Could not process PDF", "PDF specified was not valid", "file format is invalid or unsupported"], Request, Corpus, [
        "The API could not read an image or document",
        "The data is cut off, encrypted or in a format that the API does not take.",
        "Send a whole JPEG, PNG, GIF, WebP or PDF, or take its block out of the history.",
    ]),
    known(&["Unable to download the file"], Request, Corpus, [
        "The API could not fetch a URL source",
        "The address is private, gone, or closed to the API.",
        "Make it public, or send the content as base64.",
    ]),
    known(&["which is the maximum allowed number of output tokens"], Request, Reports, [
        "`max_tokens` is above the model's cap",
        "Each model has a cap of its own, and the message names it.",
        "Lower `max_tokens` to that number.",
    ]),
    known(&["domains are not accessible to our user agent"], Request, Reports, [
        "A site in `allowed_domains` bars Anthropic's crawler",
        "The API refuses the whole request instead of skipping that site.",
        "Take the domains that the message names out of the list.",
    ]),
    known(&["Output blocked by content filtering policy"], Request, Reports, [
        "The API withheld what the model wrote",
        "A filter judged the output. The request's shape is not at fault.",
        "Ask for something else: the same request tends to be blocked again.",
    ]),
    known(&["request body is not valid JSON"], Request, Reports, [
        "The body is not JSON",
        "It was cut off, or was put together by hand.",
        "Check the body as it was sent.",
    ]),
    known(&["container_expired", "container * has expired", "container not found"], Request, CodeExecution, [
        "The container can no longer be used",
        "A container lasts 30 days, and belongs to one workspace.",
        "Send the request without `container` to get a new one.",
    ]),
    known(&["organization_url_fetch_disabled", "organization_mcp_servers_disabled", "organization_media_urls_disabled", "search is not enabled"], Request, Sdk, [
        "The organization has switched this feature off",
        "An administrator can bar web search, web fetch, MCP servers and URL sources.",
        "Have it switched on in the Console, or take the tool or source out of the request.",
    ]),
    known(&["must have data retention enabled"], Request, Retention, [
        "The model needs data retention",
        "It requires 30-day retention, and the workspace has zero data retention.",
        "Use another model, or a workspace that has retention on.",
    ]),
    known(&["thread_not_found"], Request, Threads, [
        "The thread is gone",
        "A thread expires after 5 idle minutes.",
        "Send the whole conversation again, with `thread.type` `create`.",
    ]),
    known(&["resumption_token_invalid", "resumption_token_unusable"], Request, Sdk, [
        "The resumption token cannot be used",
        "It was changed or has run out: a token lasts 24 hours, or 5 minutes after a refusal.",
        "Send the token as it came, or make the request again without it.",
    ]),
    known(&["compaction_content_mismatch", "compaction_signature_invalid", "compaction_tool_changes_mismatch"], Request, Sdk, [
        "A signed compaction block was changed",
        "Its signature covers its content and its `tool_changes`.",
        "Send the block back exactly as it came.",
    ]),
    known(&["compaction_too_many_tool_references"], Request, Sdk, [
        "The history refers to too many tools to be compacted",
        "The compaction block would have to carry every one of them.",
        "Compact earlier, or load fewer tools.",
    ]),
    known(&["mcp_server_name_invalid"], Request, Sdk, [
        "The model refuses an MCP server's name",
        "The newest models refuse some names, in `mcp_servers` and in earlier `mcp_tool_use` blocks.",
        "Rename the server everywhere in the request.",
    ]),
    known(&["authentication_error", "invalid x-api-key", "API key is invalid", "x-api-key header is required"], Service, Errors, [
        "The API key is missing or wrong",
        "It was revoked, is cut short, belongs to another service, or is in the wrong header.",
        "Send a current key in `x-api-key`.",
    ]),
    known(&["billing_error", "credit balance is too low"], Service, Errors, [
        "The account cannot pay for the request",
        "Its credit is used up, or a payment failed.",
        "Check the billing page of the Console.",
    ]),
    known(&["rate_limit_error", "would exceed * rate limit"], Service, Errors, [
        "A rate limit was reached",
        "The organization sent too many requests or tokens in a short time.",
        "Wait as long as the `retry-after` header says, then retry.",
    ]),
    known(&["overloaded", "Internal server error", "resumption_token_check_unavailable"], Service, Errors, [
        "The API is overloaded or had an error of its own",
        "This says nothing about the request.",
        "Retry with backoff.",
    ]),
];

/// Claude Code's own words for the API's errors, and the codes of the rules behind them.
pub(super) static REWORDED: &[(&str, &str)] = &[
    ("due to tool use concurrency issues", "tool-use-unanswered"),
    ("duplicate tool_use ID in conversation history", "call-id-repeated"),
];
