//! Finds the API's error message inside what SDKs, gateways and terminals put around it.

use std::ops::Range;

use crate::catalog::{HTTP_ERRORS, HttpError};
use crate::syntax::write_json_string;

/// What stands before an HTTP status in the errors of Claude Code, the SDKs and the common gateways.
const STATUS_LABELS: [&str; 7] =
    ["API Error", "Error code", "Error:", "status code", "status_code", "statusCode", "HTTP"];

/// How far a status may stand from its label, and a key from its value.
const REACH: usize = 40;

pub struct ErrorReport {
    pub status: Option<u16>,
    pub kind: Option<&'static HttpError>,
    /// The value of `error_code`, if there is one.
    pub code: String,
    /// On one line, without the escapes of the layers around it.
    pub message: String,
    /// Where the message stands in the text.
    pub span: Range<usize>,
    /// The text says that it is an API's error, whatever the message is.
    pub is_labelled: bool,
}

impl ErrorReport {
    /// With nothing around it, the whole text is the message.
    pub fn read(text: &str) -> Self {
        let kind = HTTP_ERRORS.iter().find(|error| text.contains(error.name));
        let labelled = STATUS_LABELS.iter().find_map(|label| status_after(text, label));
        let from_kind = kind.and_then(|kind| text.find(kind.name));
        let quoted = from_kind.and_then(|start| innermost_message(text, start)).or_else(|| innermost_message(text, 0));
        let code =
            quoted_value(text, 0..text.len(), "error_code").map(|code| unwrapped(&text[code])).unwrap_or_default();
        let opening_path = api_path_in(text).filter(|path| text[path.end..].starts_with(": "));
        let is_labelled = opening_path.is_some()
            || match labelled {
                Some(_) => quoted.is_some() || text.contains("API Error") || text.contains("Error code"),
                None => quoted.is_some() && kind.is_some(),
            };
        let start = opening_path.map(|path| path.start).or(labelled.map(|(_, end)| end));
        let span = quoted.unwrap_or_else(|| plain_message(text, start));
        let status = labelled.map(|(status, _)| status).or(kind.map(|kind| kind.status));
        Self { status, kind, code, message: unwrapped(&text[span.clone()]), span, is_labelled }
    }

    /// The API's error object.
    pub(super) fn to_json(&self) -> String {
        let mut json = String::from("{");
        if let Some(kind) = self.kind {
            json.extend(["\"type\":\"", kind.name, "\","]);
        }
        json.push_str("\"error_code\":");
        write_json_string(&self.code, &mut json);
        json.push_str(",\"message\":");
        write_json_string(&self.message, &mut json);
        json + "}"
    }
}

/// The first path into a request, such as `messages.3.content.1`.
pub fn api_path_in(text: &str) -> Option<Range<usize>> {
    let is_path_byte = |byte: &u8| byte.is_ascii_alphanumeric() || b"._".contains(byte);
    let paths = ["messages.", "tools.", "system.", "mcp_servers."].into_iter().filter_map(|root| {
        let is_indexed =
            |&(at, _): &(usize, &str)| text.as_bytes().get(at + root.len()).is_some_and(u8::is_ascii_digit);
        let (start, _) = text.match_indices(root).find(is_indexed)?;
        let path = &text[start..start + text[start..].bytes().take_while(is_path_byte).count()];
        Some(start..start + path.trim_end_matches('.').len())
    });
    paths.min_by_key(|path| path.start)
}

/// The first status of a failure that follows this label, and where it ends.
fn status_after(text: &str, label: &str) -> Option<(u16, usize)> {
    text.match_indices(label).find_map(|(at, _)| {
        let start = at + label.len() + run_length(&text[at + label.len()..], b" :=(\"'\\");
        let digits = text[start..].bytes().take(4).take_while(u8::is_ascii_digit).count();
        let status = text[start..start + digits].parse().ok().filter(|status| (400..600).contains(status))?;
        Some((status, start + digits))
    })
}

fn run_length(text: &str, of: &[u8]) -> usize {
    text.bytes().take(REACH).take_while(|byte| of.contains(byte)).count()
}

/// Each gateway puts the error that it got inside a `message` of its own, and OpenRouter inside `raw`.
fn innermost_message(text: &str, start: usize) -> Option<Range<usize>> {
    const MOST_LAYERS: usize = 8;
    let message_in =
        |within: &Range<usize>| ["raw", "message"].iter().find_map(|key| quoted_value(text, within.clone(), key));
    std::iter::successors(message_in(&(start..text.len())), message_in).take(MOST_LAYERS).last()
}

/// The first string under this key, however often its quotes are escaped.
fn quoted_value(text: &str, within: Range<usize>, key: &str) -> Option<Range<usize>> {
    let part = &text[within.clone()];
    let value = part.match_indices(key).find_map(|(at, _)| {
        let key_end = at + key.len() + run_length(&part[at + key.len()..], b"\\\"' \r\n");
        let rest = part[key_end..].strip_prefix([':', '='])?;
        let opening = key_end + 1 + run_length(rest, b" \r\n");
        let escapes = run_length(&part[opening..], b"\\");
        let quote = part[opening + escapes..].chars().next().filter(|quote| matches!(quote, '"' | '\'' | '`'))?;
        let start = opening + escapes + 1;
        Some(start..start + quoted_length(&part[start..], quote, escapes))
    })?;
    Some(within.start + value.start..within.start + value.end)
}

/// The closing quote is escaped as the opening one was, and ends a member. A text that was cut has none.
fn quoted_length(rest: &str, quote: char, escapes: usize) -> usize {
    let is_closing = |&(at, _): &(usize, &str)| {
        let after = rest[at + 1..].trim_ascii_start();
        at - rest[..at].trim_end_matches('\\').len() == escapes
            && (after.is_empty() || after.starts_with([',', '}', '\\']))
    };
    rest.match_indices(quote).find(is_closing).map_or(rest.trim_ascii_end().len(), |(at, _)| at - escapes)
}

/// From `start` to the end of the paragraph, or to the stack trace that follows it.
fn plain_message(text: &str, start: Option<usize>) -> Range<usize> {
    let rest = text[start.unwrap_or(0)..].trim_start_matches([' ', '-', ':', ')', '\r', '\n', '\t']);
    let goes_on = |line: &&str| start.is_none() || !line.trim_ascii().is_empty() && !line.starts_with("    at ");
    let length: usize = rest.split_inclusive('\n').take_while(goes_on).map(str::len).sum();
    let start = text.len() - rest.len();
    start..start + rest[..length].trim_ascii_end().len()
}

/// Undoes escapes of any depth, and the line breaks and borders of a terminal.
fn unwrapped(message: &str) -> String {
    let mut out = String::with_capacity(message.len());
    let mut has_words = false;
    for line in message.lines().map(|line| line.trim_matches([' ', '\t', '│'])) {
        // A path has no spaces, so a break inside the opening one stands for none.
        if has_words || out.ends_with(':') {
            out.push(' ');
        }
        push_unescaped(line, &mut out);
        has_words |= line.contains(' ');
    }
    out
}

fn push_unescaped(line: &str, out: &mut String) {
    let mut pieces = line.split('\\');
    out.extend(pieces.next());
    for piece in pieces {
        let coded = piece.strip_prefix('u').and_then(|code| u32::from_str_radix(code.get(..4)?, 16).ok());
        match coded.and_then(char::from_u32) {
            Some(character) => out.extend([character].into_iter().chain(piece[5..].chars())),
            None if piece.starts_with(['n', 'r', 't']) => out.extend([" ", &piece[1..]]),
            None => out.push_str(piece),
        }
    }
}
