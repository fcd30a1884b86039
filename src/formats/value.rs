//! Tells what a JSON value is, and reads it as that.

use super::{Document, Exchange, Problem, ProblemKind, Request, Response, Sink, Subject, http, plan, stream};
use crate::catalog::{self, BlockKind};
use crate::report::InputKind;
use crate::syntax::Node;

#[derive(Clone, Copy)]
pub(super) enum Form<'a> {
    Request(Subject<'a>),
    /// A message or an error.
    Response(Response<'a>),
    Exchange,
    /// An array of exchanges, requests or responses.
    Log,
    /// An envelope around this array of exchanges.
    Trace(Node<'a>),
    Plan,
    McpConfig,
    /// An array of stream events, or a single one.
    Events,
}

impl Form<'_> {
    pub fn is_log_entry(self) -> bool {
        matches!(self, Self::Exchange | Self::Request(Subject::Body(_)) | Self::Response(_))
    }

    fn kind(self) -> InputKind {
        match self {
            Self::Request(Subject::Body(_)) => InputKind::Request,
            Self::Request(Subject::Messages(_)) => InputKind::Messages,
            Self::Request(Subject::Fields(fields)) if fields.get("messages").is_some() => InputKind::Messages,
            Self::Request(_) => InputKind::Fragment,
            Self::Response(Response { error: Some(_), .. }) => InputKind::ApiError,
            Self::Response(_) => InputKind::Response,
            Self::Exchange | Self::Log => InputKind::Transcript,
            Self::Trace(_) => InputKind::Trace,
            Self::Plan => InputKind::Plan,
            Self::McpConfig => InputKind::McpConfig,
            Self::Events => InputKind::Stream,
        }
    }
}

/// Reads a value that is the whole input.
pub(super) fn read(value: Node, sink: &mut dyn Sink) {
    if let Some(form) = classify(value) {
        sink.recognise(form.kind());
        read_as(form, value, sink);
    }
}

/// Reads one of many values in a log.
pub(super) fn read_entry(value: Node, sink: &mut dyn Sink) {
    match classify(value) {
        Some(form) => {
            sink.recognise(if form.is_log_entry() { InputKind::Transcript } else { form.kind() });
            read_as(form, value, sink);
        }
        None if value.is_partial() => {}
        None => {
            let message = "this entry is no exchange, request or response, so it was not checked";
            sink.problem(Problem::new(ProblemKind::Unrecognised, value.place(), message));
        }
    }
}

fn read_as(form: Form, value: Node, sink: &mut dyn Sink) {
    match form {
        Form::Request(subject) => {
            sink.exchange(&Exchange { request: Some(&Request::bare(subject)), ..Exchange::default() });
        }
        Form::Response(response) => sink.exchange(&Exchange { request: None, response }),
        Form::Exchange => http::read(value, sink),
        Form::Log => value.items().for_each(|entry| read_entry(entry, sink)),
        Form::Trace(exchanges) => {
            sink.document(Document::Trace(value));
            exchanges.items().for_each(|entry| read_entry(entry, sink));
            sink.document(Document::TraceEnd);
        }
        Form::Plan => sink.document(Document::Plan(value)),
        Form::McpConfig => sink.document(Document::McpConfig(value)),
        Form::Events if value.is_array() => stream::read_nodes(&mut value.items(), &Exchange::default(), sink),
        Form::Events => stream::read_nodes(&mut std::iter::once(value), &Exchange::default(), sink),
    }
}

pub(super) fn classify(value: Node) -> Option<Form> {
    if !value.is_array() {
        return classify_object(value);
    }
    match value.items().find_map(classify_object)? {
        Form::Request(Subject::Message(_)) => Some(Form::Request(Subject::Messages(value))),
        Form::Request(Subject::Block(_)) => Some(Form::Request(Subject::Blocks(value))),
        Form::Request(Subject::Tool(_)) => Some(Form::Request(Subject::Tools(value))),
        Form::Events => Some(Form::Events),
        form => form.is_log_entry().then_some(Form::Log),
    }
}

fn classify_object(object: Node) -> Option<Form> {
    let has_any = |keys: &[&str]| keys.iter().any(|key| object.member(key).is_some());
    if let Some(exchanges) = object.get("exchanges").filter(|exchanges| exchanges.is_array()) {
        return Some(Form::Trace(exchanges));
    }
    if plan::is_plan(object) {
        return Some(Form::Plan);
    }
    if has_any(&["messages"]) {
        let is_whole = has_any(&["model", "max_tokens", "anthropic_version"]);
        return Some(Form::Request(if is_whole { Subject::Body(object) } else { Subject::Fields(object) }));
    }
    if plan::is_mcp_config(object) {
        return Some(Form::McpConfig);
    }
    if http::is_exchange(object) {
        return Some(Form::Exchange);
    }
    if let Some(response) = http::as_response(object) {
        return Some(Form::Response(response));
    }
    if stream::is_event(object) {
        return Some(Form::Events);
    }
    let subject = match object.tag() {
        _ if has_any(&["role"]) && has_any(&["content", "tool_calls", "output_config"]) => Subject::Message,
        Some(tag) if is_block_tag(tag) => Subject::Block,
        Some(tag) if is_tool_tag(tag) || tag == "function" && has_any(&["function"]) => Subject::Tool,
        _ if has_any(&["name"]) && has_any(&["input_schema"]) => Subject::Tool,
        _ if has_any(&["model"]) && has_any(&["max_tokens"]) => Subject::Body,
        _ if has_any(&["mcp_servers", "tool_choice"]) || lists_tools(object) => Subject::Fields,
        None if is_call_input(object) => Subject::CallInput,
        _ => return None,
    };
    Some(Form::Request(subject(object)))
}

fn is_block_tag(tag: &str) -> bool {
    BlockKind::from_tag(tag) != BlockKind::Unknown || tag.ends_with("_tool_result") || tag.ends_with("_tool_use")
}

/// A known tool type, or another version of one.
fn is_tool_tag(tag: &str) -> bool {
    fn undated(tag: &str) -> &str {
        tag.trim_end_matches(|last: char| last.is_ascii_digit() || last == '_')
    }
    catalog::TOOL_VERSIONS.iter().any(|version| undated(version.tag) == undated(tag))
}

fn lists_tools(object: Node) -> bool {
    object.list("tools").any(|tool| matches!(classify_object(tool), Some(Form::Request(Subject::Tool(_)))))
}

/// `{"url": …}` alone is too common elsewhere to claim, and so is `{"query": …}` beside other keys.
fn is_call_input(object: Node) -> bool {
    let has_only = |keys: &[&str]| object.members().all(|(key, _)| keys.iter().any(|known| key.is(known)));
    object.str("query").is_some() && has_only(&["query", "allowed_domains", "blocked_domains"])
        || object.str("url").is_some() && object.str("prompt").is_some() && has_only(&["url", "prompt"])
}
