//! A body as recorders keep it: parsed, as text, or as bytes in base64 or hex, which may be packed with gzip.

use super::decode::decode_within;
use super::gzip::BODY_LIMIT;
use super::{Problem, ProblemKind, json, stream};
use crate::syntax::{Buffer, Node, Tree, decode_base64, decode_hex};

pub(super) enum Payload<'a> {
    Absent,
    Parsed(Node<'a>),
    Text(Buffer<'a>),
    Unreadable(Problem),
}

impl<'a> Payload<'a> {
    pub fn of(body: Option<Node<'a>>) -> Self {
        let Some(body) = body else { return Self::Absent };
        let Some(text) = Buffer::inside(body) else {
            // nock lists the chunks of a packed body.
            return join_chunks(body).map_or(Self::Parsed(body), |bytes| Self::from_bytes(&bytes, body));
        };
        let content = text.text().trim_ascii();
        let bytes = match content {
            "" => return Self::Absent,
            // So does Polly, inside a string.
            _ if content.starts_with("[\"") => join_chunks(Tree::parse(&text).root()),
            _ if json::starts_like_json(content) || stream::is_sse(content) => None,
            _ => decode_chunk(content),
        };
        bytes.map_or(Self::Text(text), |bytes| Self::from_bytes(&bytes, body))
    }

    fn from_bytes(bytes: &[u8], body: Node<'a>) -> Self {
        if let Some(events) = unframe_events(bytes) {
            return Self::Text(Buffer::decoded(events, body));
        }
        let decoded = decode_within(bytes, &BODY_LIMIT);
        match decoded.problem {
            None => Self::Text(Buffer::decoded(decoded.text.into_owned(), body)),
            Some(problem) if decoded.text.is_empty() => Self::Unreadable(Problem { place: body.place(), ..problem }),
            Some(_) => {
                let message = "this body is neither text nor gzip; it may be packed with Brotli or zstd";
                Self::Unreadable(Problem::new(ProblemKind::Unreadable, body.place(), message))
            }
        }
    }
}

fn join_chunks(list: Node) -> Option<Vec<u8>> {
    list.items().next()?;
    let chunks: Option<Vec<_>> = list.items().map(|chunk| decode_chunk(chunk.as_str()?)).collect();
    Some(chunks?.concat())
}

fn decode_chunk(text: &str) -> Option<Vec<u8>> {
    decode_hex(text).or_else(|| decode_base64(text))
}

/// Bedrock's binary stream as server-sent events. A frame has two lengths, a checksum, headers, JSON and a checksum.
fn unframe_events(mut bytes: &[u8]) -> Option<String> {
    let mut events = String::new();
    let length_at = |bytes: &[u8], at: usize| Some(u32::from_be_bytes(*bytes.get(at..)?.first_chunk()?) as usize);
    while let Some((frame, rest)) = length_at(bytes, 0).and_then(|length| bytes.split_at_checked(length)) {
        let json = frame.get(length_at(frame, 4)?.checked_add(12)?..frame.len().checked_sub(4)?)?;
        let json = Buffer::input(str::from_utf8(json).ok()?);
        let tree = Tree::parse(&json);
        let event = match tree.root().str("bytes") {
            Some(encoded) => String::from_utf8(decode_base64(encoded)?).ok()?,
            None => format!(r#"{{"type":"error","error":{}}}"#, json.text()),
        };
        events.extend(["data: ", &event, "\n"]);
        bytes = rest;
    }
    (!events.is_empty()).then_some(events)
}
