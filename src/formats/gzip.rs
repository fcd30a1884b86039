//! Unpacks gzip, up to a limit.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::ProblemKind;

pub(super) type Refusal = (ProblemKind, &'static str);

const DAMAGED: Refusal = (ProblemKind::Unreadable, "the gzip data is damaged or cut off");
const TRAILER_BYTES: usize = 8;

/// A size in bytes, and the refusal of anything larger.
pub(super) struct Limit(usize, &'static str);

pub(super) const FILE_LIMIT: Limit = Limit(512 << 20, "a gzip file may unpack to 512 MiB at most");
pub(super) const BODY_LIMIT: Limit = Limit(64 << 20, "a gzip body may unpack to 64 MiB at most");

pub(super) fn is_gzip(bytes: &[u8]) -> bool {
    bytes.starts_with(&[0x1f, 0x8b, 8])
}

/// A log that was appended to has several members, one after another.
pub(super) fn gunzip(mut bytes: &[u8], limit: &Limit) -> Result<Vec<u8>, Refusal> {
    let mut out = Vec::new();
    while is_gzip(bytes) {
        let start = out.len();
        let rest = inflate(after_header(bytes).ok_or(DAMAGED)?, &mut out, limit)?;
        let (trailer, rest) = rest.split_at_checked(TRAILER_BYTES).ok_or(DAMAGED)?;
        if trailer[4..] != ((out.len() - start) as u32).to_le_bytes() {
            return Err(DAMAGED);
        }
        bytes = rest;
    }
    if bytes.iter().all(|&padding| padding == 0) { Ok(out) } else { Err(DAMAGED) }
}

fn after_header(bytes: &[u8]) -> Option<&[u8]> {
    let (has_checksum, has_extra, has_name, has_comment) = (2, 4, 8, 16);
    let (flags, mut rest) = (*bytes.get(3)?, bytes.get(10..)?);
    if flags & has_extra != 0 {
        let (length, extra) = rest.split_first_chunk()?;
        rest = extra.get(usize::from(u16::from_le_bytes(*length))..)?;
    }
    for _ in 0..(flags & (has_name | has_comment)).count_ones() {
        rest = &rest[memchr::memchr(0, rest)? + 1..];
    }
    rest.get(usize::from(flags & has_checksum)..)
}

/// Appends one deflate stream to `out`, and returns the bytes after it.
fn inflate<'a>(mut bytes: &'a [u8], out: &mut Vec<u8>, limit: &Limit) -> Result<&'a [u8], Refusal> {
    let mut state = Box::<DecompressorOxide>::default();
    let (start, mut end) = (out.len(), out.len());
    loop {
        out.resize((end + (end - start) / 4 + 4096).min(limit.0), 0);
        let (status, read, written) = decompress(&mut state, bytes, out, end, TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF);
        (bytes, end) = (&bytes[read..], end + written);
        match status {
            TINFLStatus::Done => break,
            TINFLStatus::HasMoreOutput if out.len() < limit.0 => {}
            TINFLStatus::HasMoreOutput => return Err((ProblemKind::OverLimit, limit.1)),
            _ => return Err(DAMAGED),
        }
    }
    out.truncate(end);
    Ok(bytes)
}
