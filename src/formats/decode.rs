//! Bytes to text.

use std::borrow::Cow;

use unicode_bom::Bom;

use super::gzip::{self, Limit};
use super::{Problem, ProblemKind};
use crate::syntax::Place;

pub struct Decoded<'a> {
    /// Without its byte order mark. Bytes that are no text become U+FFFD, so the rest can still be read.
    pub text: Cow<'a, str>,
    /// The first thing that was lost.
    pub problem: Option<Problem>,
}

/// UTF-8, or UTF-16 with a byte order mark, maybe packed with gzip.
pub fn decode(bytes: &[u8]) -> Decoded<'_> {
    decode_within(bytes, &gzip::FILE_LIMIT)
}

pub(super) fn decode_within<'a>(bytes: &'a [u8], limit: &Limit) -> Decoded<'a> {
    if !gzip::is_gzip(bytes) {
        return decode_marked(bytes);
    }
    match gzip::gunzip(bytes, limit).map(String::from_utf8) {
        Ok(Ok(text)) if !text.starts_with('\u{feff}') => Decoded { text: text.into(), problem: None },
        Ok(other) => {
            let unpacked = other.map_or_else(|error| error.into_bytes(), String::into_bytes);
            let Decoded { text, problem } = decode_marked(&unpacked);
            Decoded { text: text.into_owned().into(), problem }
        }
        Err((kind, message)) => refused(kind, message),
    }
}

/// For text that goes on from earlier text, and so has no mark of its own.
pub fn decode_utf8(bytes: &[u8]) -> Decoded<'_> {
    match simdutf8::compat::from_utf8(bytes) {
        Ok(text) => Decoded { text: text.into(), problem: None },
        Err(error) => {
            let place = Place::new(String::new(), error.valid_up_to()..error.valid_up_to() + '\u{fffd}'.len_utf8());
            let message = "these bytes are not UTF-8: the file is damaged, or in an encoding such as Windows-1252";
            let problem = Problem::new(ProblemKind::Unreadable, place, message);
            Decoded { text: String::from_utf8_lossy(bytes), problem: Some(problem) }
        }
    }
}

/// `encoding_rs` does this in one call, but would add 125 KB to the gzipped WebAssembly.
fn decode_marked(bytes: &[u8]) -> Decoded<'_> {
    let mark = Bom::from(bytes);
    let unit: fn([u8; 2]) -> u16 = match mark {
        Bom::Null | Bom::Utf8 => return decode_utf8(&bytes[mark.len()..]),
        Bom::Utf16Le => u16::from_le_bytes,
        Bom::Utf16Be => u16::from_be_bytes,
        _ => return refused(ProblemKind::Unreadable, &format!("the text is {mark}, not UTF-8 or UTF-16")),
    };
    let units: Vec<_> = bytes[mark.len()..].as_chunks().0.iter().copied().map(unit).collect();
    Decoded { text: String::from_utf16_lossy(&units).into(), problem: None }
}

fn refused(kind: ProblemKind, message: &str) -> Decoded<'static> {
    Decoded { text: Cow::Borrowed(""), problem: Some(Problem::new(kind, Place::default(), message)) }
}
