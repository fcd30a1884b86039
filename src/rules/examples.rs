//! Builders that keep the rules' examples short. None of this is in the WebAssembly.

pub use serde_json::{Value, json};

pub use super::plan::examples::{governed, held, plan};

pub struct Examples {
    /// Inputs that draw the rule.
    pub fails: Vec<String>,
    /// Inputs that draw no error, no warning, and not the rule.
    pub passes: Vec<String>,
}

/// A string is the input's text; any other value is written as JSON.
pub fn text_of(example: impl Into<Value>) -> String {
    match example.into() {
        Value::String(text) => text,
        value => format!("{value:#}"),
    }
}

/// `base` with `fields` set. A field set to null is removed.
pub fn with(mut base: Value, fields: Value) -> Value {
    if let (Value::Object(base), Value::Object(fields)) = (&mut base, fields) {
        for (key, value) in fields {
            if value.is_null() {
                base.shift_remove(&key)
            } else {
                base.insert(key, value)
            };
        }
    }
    base
}

/// A valid request with `fields` set.
pub fn request(fields: Value) -> Value {
    with(json!({ "model": "claude-sonnet-4-6", "max_tokens": 1024, "messages": [ask()] }), fields)
}

/// A request that declares these tools.
pub fn declaring(tools: impl Into<Value>) -> Value {
    request(json!({ "tools": tools.into() }))
}

/// A request that declares these tools, and in which these messages follow the user's question.
pub fn chat(tools: impl Into<Value>, messages: impl IntoIterator<Item = Value>) -> Value {
    let messages: Vec<_> = std::iter::once(ask()).chain(messages).collect();
    with(declaring(tools), json!({ "messages": messages }))
}

pub fn ask() -> Value {
    user("When does the first ferry leave?")
}

pub fn user(content: impl Into<Value>) -> Value {
    json!({ "role": "user", "content": content.into() })
}

pub fn assistant(content: impl Into<Value>) -> Value {
    json!({ "role": "assistant", "content": content.into() })
}

pub fn text(text: &str) -> Value {
    json!({ "type": "text", "text": text })
}

pub fn thinking(signature: &str) -> Value {
    json!({ "type": "thinking", "thinking": format!("Step {signature}."), "signature": signature })
}

/// A built-in tool of this type, under its required name.
pub fn tool(tag: &str) -> Value {
    with(json!({ "type": tag }), json!({ "name": crate::catalog::tool_version(tag).and_then(|version| version.name) }))
}

pub fn search_tool() -> Value {
    tool("web_search_20250305")
}

pub fn fetch_tool() -> Value {
    tool("web_fetch_20250910")
}

pub fn code_tool() -> Value {
    tool("code_execution_20260120")
}

/// A client tool named `get_fare`.
pub fn client_tool() -> Value {
    json!({ "name": "get_fare", "input_schema": { "type": "object" } })
}

/// `get_fare`, for code to call.
pub fn programmatic_tool() -> Value {
    with(client_tool(), json!({ "allowed_callers": ["code_execution_20260120"] }))
}

pub fn client_call(id: &str) -> Value {
    json!({ "type": "tool_use", "id": id, "name": "get_fare", "input": {} })
}

pub fn client_result(id: &str) -> Value {
    json!({ "type": "tool_result", "tool_use_id": id, "content": "4.50" })
}

pub fn server_call(id: &str, name: &str, input: Value) -> Value {
    json!({ "type": "server_tool_use", "id": id, "name": name, "input": input })
}

pub fn server_result(id: &str, tag: &str, content: Value) -> Value {
    json!({ "type": tag, "tool_use_id": id, "content": content })
}

/// An in-band failure in a result block of this type.
pub fn server_error(id: &str, tag: &str, code: &str) -> Value {
    server_result(id, tag, json!({ "type": format!("{tag}_error"), "error_code": code }))
}

pub const PAGE: &str = "https://example.com/ferry";

pub fn search_call(id: &str) -> Value {
    server_call(id, "web_search", json!({ "query": "ferry times" }))
}

pub fn search_hit() -> Value {
    json!({ "type": "web_search_result", "url": PAGE, "title": "Ferry times", "encrypted_content": "EqgfCioIARgB" })
}

pub fn search_result(id: &str) -> Value {
    server_result(id, "web_search_tool_result", json!([search_hit()]))
}

pub fn cited_text() -> Value {
    let citation = json!({
        "type": "web_search_result_location", "url": PAGE, "title": "Ferry times",
        "encrypted_index": "Eo8BCioIAhgB", "cited_text": "First sailing 07:15",
    });
    with(text("The first ferry leaves at 07:15."), json!({ "citations": [citation] }))
}

pub fn fetch_call(id: &str, url: &str) -> Value {
    server_call(id, "web_fetch", json!({ "url": url }))
}

pub fn fetch_result(id: &str, url: &str) -> Value {
    let source = json!({ "type": "text", "media_type": "text/plain", "data": "First sailing 07:15" });
    let page = json!({ "type": "web_fetch_result", "url": url, "content": { "type": "document", "source": source } });
    server_result(id, "web_fetch_tool_result", page)
}

pub fn code_call(id: &str) -> Value {
    server_call(id, "code_execution", json!({ "code": "print(await get_fare({}))" }))
}

pub fn code_result(id: &str) -> Value {
    let run =
        json!({ "type": "code_execution_result", "stdout": "4.50", "stderr": "", "return_code": 0, "content": [] });
    server_result(id, "code_execution_tool_result", run)
}

/// The block, as made by the code run with this id.
pub fn from_code(block: Value, parent: &str) -> Value {
    with(block, json!({ "caller": { "type": "code_execution_20260120", "tool_id": parent } }))
}

/// The request, reusing the container that [`with_container`] returns.
pub fn in_container(request: Value) -> Value {
    with(request, json!({ "container": "container_01" }))
}

pub fn with_container(response: Value) -> Value {
    with(response, json!({ "container": { "id": "container_01", "expires_at": "2027-01-02T10:05:00Z" } }))
}

pub fn advisor_tool(model: &str) -> Value {
    with(tool("advisor_20260301"), json!({ "model": model }))
}

pub fn advisor_call(id: &str) -> Value {
    server_call(id, "advisor", json!({}))
}

pub fn advice(id: &str) -> Value {
    server_result(id, "advisor_tool_result", json!({ "type": "advisor_result", "text": "Check the winter timetable." }))
}

/// `get_fare`, deferred.
pub fn deferred_tool() -> Value {
    with(client_tool(), json!({ "defer_loading": true }))
}

/// A tool search call, and its result that finds one tool.
pub fn tool_search(id: &str, found: &str) -> [Value; 2] {
    let references = json!([{ "type": "tool_reference", "tool_name": found }]);
    let result = json!({ "type": "tool_search_tool_search_result", "tool_references": references });
    [
        server_call(id, "tool_search_tool_bm25", json!({ "query": "fares" })),
        server_result(id, "tool_search_tool_result", result),
    ]
}

pub fn mcp_server(name: &str) -> Value {
    json!({ "type": "url", "name": name, "url": "https://example.com/mcp" })
}

pub fn mcp_toolset(server: &str) -> Value {
    json!({ "type": "mcp_toolset", "mcp_server_name": server })
}

/// A transcript in which the API returns some blocks, and the client sends back others before the user's next words.
pub fn replayed(returned: impl Into<Value>, sent: impl Into<Value>) -> Value {
    let first = exchange(declaring([search_tool()]), response(returned, "end_turn"));
    json!([first, unanswered(chat([search_tool()], [assistant(sent), user("And the last?")]))])
}

pub fn response(content: impl Into<Value>, stop_reason: &str) -> Value {
    json!({
        "id": "msg_01", "type": "message", "role": "assistant", "model": "claude-sonnet-4-6",
        "content": content.into(), "stop_reason": stop_reason, "usage": { "input_tokens": 20, "output_tokens": 10 },
    })
}

/// An exchange that the API answered with 200.
pub fn exchange(request: Value, response: Value) -> Value {
    json!({ "request": { "body": request }, "response": { "status": 200, "body": response } })
}

/// An exchange with no response yet.
pub fn unanswered(request: Value) -> Value {
    json!({ "request": { "body": request } })
}

/// An exchange that the API answered with an error.
pub fn refused(request: Value, status: u16, kind: &str, message: &str) -> Value {
    let body = json!({ "type": "error", "error": { "type": kind, "message": message } });
    json!({ "request": { "body": request }, "response": { "status": status, "body": body } })
}

/// The text of a stream with these events' data.
pub fn sse(events: impl IntoIterator<Item = Value>) -> String {
    let event = |data: Value| format!("event: {}\ndata: {data}\n\n", data["type"].as_str().unwrap_or_default());
    events.into_iter().map(event).collect()
}

/// A whole stream around these block events.
pub fn stream(block_events: impl IntoIterator<Item = Value>, stop_reason: &str) -> String {
    sse([message_start()].into_iter().chain(block_events).chain([message_delta(stop_reason), message_stop()]))
}

pub fn message_start() -> Value {
    json!({ "type": "message_start", "message": with(response(json!([]), ""), json!({ "stop_reason": null })) })
}

pub fn block_start(index: usize, block: Value) -> Value {
    json!({ "type": "content_block_start", "index": index, "content_block": block })
}

pub fn block_delta(index: usize, delta: Value) -> Value {
    json!({ "type": "content_block_delta", "index": index, "delta": delta })
}

pub fn text_delta(index: usize, text: &str) -> Value {
    block_delta(index, json!({ "type": "text_delta", "text": text }))
}

pub fn input_delta(index: usize, piece: &str) -> Value {
    block_delta(index, json!({ "type": "input_json_delta", "partial_json": piece }))
}

pub fn block_stop(index: usize) -> Value {
    json!({ "type": "content_block_stop", "index": index })
}

/// The three events of a short text block.
pub fn text_events(index: usize) -> [Value; 3] {
    [block_start(index, text("")), text_delta(index, "At 07:15."), block_stop(index)]
}

pub fn message_delta(stop_reason: &str) -> Value {
    json!({ "type": "message_delta", "delta": { "stop_reason": stop_reason }, "usage": { "output_tokens": 10 } })
}

pub fn message_stop() -> Value {
    json!({ "type": "message_stop" })
}
