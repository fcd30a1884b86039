//! How calls, responses and requests end: in-band errors, stop reasons and HTTP errors.

use super::BlockKind::{
    self, AdvisorToolResult as Advisor, BashCodeExecutionToolResult as Bash, CodeExecutionToolResult as Code,
    TextEditorCodeExecutionToolResult as Editor, ToolSearchToolResult as ToolSearch, WebFetchToolResult as Fetch,
    WebSearchToolResult as Search,
};

/// An `error_code` inside a server result. The request itself succeeds.
#[derive(Debug)]
pub struct InBandError {
    pub code: &'static str,
    /// The result blocks that can hold it.
    pub results: &'static [BlockKind],
    /// A clause, to follow "the call failed:".
    pub meaning: &'static str,
    pub remedy: &'static str,
}

const fn error(
    code: &'static str,
    results: &'static [BlockKind],
    meaning: &'static str,
    remedy: &'static str,
) -> InBandError {
    InBandError { code, results, meaning, remedy }
}

const EVERY_RESULT: &[BlockKind] = &[Search, Fetch, Code, Bash, Editor, ToolSearch, Advisor];
const RETRY: &str = "Try again later.";

#[rustfmt::skip]
pub static IN_BAND_ERRORS: &[InBandError] = &[
    error("unavailable", EVERY_RESULT, "the tool had an internal error", RETRY),
    error("too_many_requests", EVERY_RESULT, "the tool's rate limit was reached", RETRY),
    error("invalid_tool_input", &[Search, Fetch, Code, Bash, Editor, ToolSearch], "the model's input was malformed", "Send the result back as it is; the model can try again."),
    error("max_uses_exceeded", &[Search, Fetch, Advisor], "the tool's `max_uses` was used up", "Raise `max_uses` if the model needs more calls."),
    error("execution_time_exceeded", &[Code, Bash, Editor, ToolSearch, Advisor], "it ran past the time limit", "Ask for the work in smaller steps."),
    error("query_too_long", &[Search], "the query was too long", "Ask for shorter queries."),
    error("request_too_large", &[Search], "the search request was too large", "Shorten the tool's domain list."),
    error("url_too_long", &[Fetch], "the URL has over 250 characters", "Supply a shorter URL."),
    error("url_not_allowed", &[Fetch], "a domain list or robots.txt bars the URL, or it is private or holds a credential", "Check the tool's and the organization's domain lists."),
    error("url_not_in_prior_context", &[Fetch], "the URL was in no earlier user message, client result or web result", "Put the URL in a user message (the system prompt does not count), and check `url_sources`."),
    error("url_not_accessible", &[Fetch], "the site answered with an HTTP error", "Check that the URL is public."),
    error("unsupported_content_type", &[Fetch], "the content is not text, HTML or PDF", "Fetch it with a client tool."),
    error("content_too_large", &[Fetch], "the PDF would take the request past its page or size limit", "Supply a smaller document."),
    error("output_file_too_large", &[Bash], "an output file was too large", "Ask for smaller files."),
    error("file_not_found", &[Editor], "the file is not in the container", "Send the earlier `container` id, or upload the file."),
    error("prompt_too_long", &[Advisor], "the transcript does not fit the advisor's context", "Shorten or compact the history."),
    error("overloaded", &[Advisor], "the advisor model was overloaded", RETRY),
    error("model_not_found", &[Advisor], "the advisor model is not available", "Check the tool's `model`."),
];

pub fn in_band_error(code: &str) -> Option<&'static InBandError> {
    IN_BAND_ERRORS.iter().find(|error| error.code == code)
}

#[derive(Debug)]
pub struct StopReason {
    pub name: &'static str,
    pub meaning: &'static str,
}

const fn stop(name: &'static str, meaning: &'static str) -> StopReason {
    StopReason { name, meaning }
}

pub static STOP_REASONS: &[StopReason] = &[
    stop("end_turn", "The model finished its turn."),
    stop("tool_use", "The model waits for the results of client calls."),
    stop("pause_turn", "The server's loop paused; send the content back unchanged to continue."),
    stop("max_tokens", "The output reached `max_tokens` and is cut short."),
    stop("stop_sequence", "The output reached one of `stop_sequences`."),
    stop("refusal", "The model declined; an open call can be cut off."),
    stop("model_context_window_exceeded", "The context window is full and the output is cut short."),
    stop("schema_enforcement_failed", "The output missed its schema; discard it and run none of its calls."),
    stop("compaction", "The history was summarised in a `compaction` block."),
    stop("server_timeout", "The time limit was reached; continue with the resumption token."),
];

pub fn stop_reason(name: &str) -> Option<&'static StopReason> {
    STOP_REASONS.iter().find(|reason| reason.name == name)
}

/// The `error.type` of a failed request.
#[derive(Debug)]
pub struct HttpError {
    pub status: u16,
    pub name: &'static str,
    pub meaning: &'static str,
}

const fn http(status: u16, name: &'static str, meaning: &'static str) -> HttpError {
    HttpError { status, name, meaning }
}

pub static HTTP_ERRORS: &[HttpError] = &[
    http(400, "invalid_request_error", "The request's form or content was refused."),
    http(401, "authentication_error", "The API key is missing or wrong."),
    http(402, "billing_error", "The account has a billing problem."),
    http(403, "permission_error", "The key may not use this resource."),
    http(404, "not_found_error", "The model, file, thread or path does not exist."),
    http(409, "conflict_error", "The request conflicts with the resource's state."),
    http(413, "request_too_large", "The request is over 32 MB."),
    http(429, "rate_limit_error", "A rate limit was reached; retry later."),
    http(500, "api_error", "The API had an internal error; retry later."),
    http(504, "timeout_error", "The request took too long; stream it."),
    http(529, "overloaded_error", "The API is overloaded; retry later."),
];

pub fn http_error(name: &str) -> Option<&'static HttpError> {
    HTTP_ERRORS.iter().find(|error| error.name == name)
}
