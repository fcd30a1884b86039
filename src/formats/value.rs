//! Tells what a JSON value is, and reads it as that.

use super::capture::Capture;
use super::recorded::{self, Received, Sent};
use super::{Document, Exchange, Problem, ProblemKind, Request, Response, Sink, Subject, batch, http, plan, stream};
use crate::catalog::{self, BlockKind};
use crate::report::InputKind;
use crate::syntax::{Kind, Node};

#[derive(Clone, Copy)]
pub(super) enum Form<'a> {
    Request(Subject<'a>),
    /// A message or an error.
    Response(Response<'a>),
    Exchange(Sent<'a>, Received<'a>),
    Capture(Capture<'a>),
    /// The body that creates a Message Batch.
    Batch,
    /// One request or result of a batch.
    BatchItem,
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
        matches!(self, Self::Exchange(..) | Self::BatchItem | Self::Request(Subject::Body(_)) | Self::Response(_))
    }

    /// None for recorded traffic, which is ours only if some of it goes to the Messages API.
    fn kind(self) -> Option<InputKind> {
        Some(match self {
            Self::Request(Subject::Body(_)) => InputKind::Request,
            Self::Request(Subject::Messages(_)) => InputKind::Messages,
            Self::Request(Subject::Fields(fields)) if fields.get("messages").is_some() => InputKind::Messages,
            Self::Request(_) => InputKind::Fragment,
            Self::Response(Response { error: Some(_), .. }) => InputKind::ApiError,
            Self::Response(_) => InputKind::Response,
            Self::Exchange(..) | Self::Log | Self::Capture(_) => return None,
            Self::Batch | Self::BatchItem => InputKind::Transcript,
            Self::Trace(_) => InputKind::Trace,
            Self::Plan => InputKind::Plan,
            Self::McpConfig => InputKind::McpConfig,
            Self::Events => InputKind::Stream,
        })
    }
}

/// Reads a value that is the whole input, and tells whether it has a form that we know.
pub(super) fn read(value: Node, sink: &mut dyn Sink) -> bool {
    let Some(form) = classify(value) else { return false };
    if let Some(kind) = form.kind() {
        sink.recognise(kind);
    }
    read_as(form, value, sink);
    true
}

/// Reads one of many values in a log.
pub(super) fn read_entry(value: Node, sink: &mut dyn Sink) {
    match classify(value) {
        Some(form) => {
            if let Some(kind) = form.kind() {
                sink.recognise(if form.is_log_entry() { InputKind::Transcript } else { kind });
            }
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
        Form::Exchange(sent, received) => http::read(sent, received, sink),
        Form::Capture(capture) => capture.read(sink),
        Form::Batch => batch::read_requests(value, Sent::default(), sink),
        Form::BatchItem => batch::read_item(value, Sent::default(), sink),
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
    if let Some(exchanges) = object.get("exchanges").filter(|&exchanges| is_trace(object, exchanges)) {
        return Some(Form::Trace(exchanges));
    }
    if plan::is_plan(object) {
        return Some(Form::Plan);
    }
    match object.member("messages") {
        Some(_) if has_any(&["model", "max_tokens", "anthropic_version"]) => {
            return Some(Form::Request(Subject::Body(object)));
        }
        Some(messages) if may_be_messages(messages) => return Some(Form::Request(Subject::Fields(object))),
        _ => {}
    }
    if plan::is_mcp_config(object) {
        return Some(Form::McpConfig);
    }
    if let Some((sent, received)) = recorded::sides_of(object) {
        return Some(Form::Exchange(sent, received));
    }
    if let Some(response) = http::as_response(object) {
        return Some(Form::Response(response));
    }
    if stream::is_event(object) {
        return Some(Form::Events);
    }
    if let Some(capture) = Capture::of(object) {
        return Some(Form::Capture(capture));
    }
    let subject = match object.tag() {
        _ if batch::is_batch(object) => return Some(Form::Batch),
        _ if batch::is_item(object) => return Some(Form::BatchItem),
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

/// Message brokers and trading programs also list `exchanges`.
fn is_trace(object: Node, exchanges: Node) -> bool {
    let is_ours = |(key, value): (Node, Node)| key.is("schema_version") || plan::is_governing(key, value);
    exchanges.is_array() && (object.members().any(is_ours) || classify(exchanges).is_some())
}

/// Translations and logs also have `messages`.
fn may_be_messages(messages: Node) -> bool {
    let is_message = |item: Node| item.member("role").is_some() || item.member("content").is_some();
    messages.kind() == Kind::Unknown || messages.items().any(|item| item.kind() == Kind::Unknown || is_message(item))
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
