//! Finds where a string, a number or a stretch of blank space ends.

use wide::u8x16;

use super::slot::{ESCAPED, SURROGATE};

/// How a string ended.
pub(super) enum StringEnd {
    Closed {
        end: usize,
        /// `ESCAPED` and `SURROGATE`, where they hold.
        flags: u32,
    },
    /// A raw control character or a bad escape stands here.
    Invalid(usize),
    Cut,
}

/// Scans a string's content, from just after its opening quote.
#[inline(always)]
pub(super) fn string_end(bytes: &[u8], mut at: usize) -> StringEnd {
    let mut flags = 0;
    loop {
        at = next_special(bytes, at);
        match bytes.get(at) {
            Some(b'"') => return StringEnd::Closed { end: at + 1, flags },
            Some(b'\\') => flags |= ESCAPED,
            Some(_) => return StringEnd::Invalid(at),
            None => return StringEnd::Cut,
        }
        at += match bytes.get(at + 1) {
            Some(b'"' | b'\\' | b'/' | b'b' | b'f' | b'n' | b'r' | b't') => 2,
            Some(b'u') => match bytes.get(at + 2..at + 6) {
                Some(digits) if digits.iter().all(u8::is_ascii_hexdigit) => {
                    flags |= if matches!(digits, [b'd' | b'D', b'8'..=b'f', ..]) { SURROGATE } else { 0 };
                    6
                }
                None if bytes[at + 2..].iter().all(u8::is_ascii_hexdigit) => return StringEnd::Cut,
                _ => return StringEnd::Invalid(at),
            },
            Some(_) => return StringEnd::Invalid(at),
            None => return StringEnd::Cut,
        };
    }
}

/// The next quote, backslash or control character.
#[inline(always)]
pub(super) fn next_special(bytes: &[u8], mut at: usize) -> usize {
    if let Some(chunk) = bytes.get(at..).and_then(<[u8]>::first_chunk) {
        match specials(chunk).to_bitmask() {
            0 => at += 16,
            found => return at + found.trailing_zeros() as usize,
        }
    }
    next_distant_special(bytes, at)
}

/// Keys and ids end within the first step. What goes on is mostly prose or base64, and takes 64 bytes a step.
#[inline(never)]
fn next_distant_special(bytes: &[u8], mut at: usize) -> usize {
    while let Some([a, b, c, d, ..]) = bytes.get(at..).map(|rest| rest.as_chunks().0) {
        let [a, b, c, d] = [specials(a), specials(b), specials(c), specials(d)];
        if (a | b | c | d).to_bitmask() != 0 {
            let (low, high) = (a.to_bitmask() | b.to_bitmask() << 16, c.to_bitmask() | d.to_bitmask() << 16);
            return at + (u64::from(low) | u64::from(high) << 32).trailing_zeros() as usize;
        }
        at += 64;
    }
    while bytes.get(at).is_some_and(|&byte| byte != b'"' && byte != b'\\' && byte >= 0x20) {
        at += 1;
    }
    at
}

#[inline(always)]
fn specials(chunk: &[u8; 16]) -> u8x16 {
    let chunk = u8x16::from_array(*chunk);
    // Flipping one bit puts the quote just above the control characters, so that one comparison finds both.
    let flipped = chunk ^ u8x16::splat(0x02);
    flipped.min(u8x16::splat(0x20)).simd_eq(flipped) | chunk.simd_eq(u8x16::splat(b'\\'))
}

/// The end of the JSON number that starts here, if one does.
#[inline(always)]
pub(super) fn number_end(bytes: &[u8], start: usize) -> Option<usize> {
    let digits = |from: usize| {
        let count = bytes[from..].iter().take_while(|byte| byte.is_ascii_digit()).count();
        (count > 0).then_some(from + count)
    };
    let mut at = start + usize::from(bytes[start] == b'-');
    at = if bytes.get(at) == Some(&b'0') { at + 1 } else { digits(at)? };
    if bytes.get(at) == Some(&b'.') {
        at = digits(at + 1)?;
    }
    if matches!(bytes.get(at), Some(b'e' | b'E')) {
        at = digits(at + 1 + usize::from(matches!(bytes.get(at + 1), Some(b'+' | b'-'))))?;
    }
    Some(at)
}

#[inline(always)]
pub(super) fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\n' | b'\r' | b'\t')
}

/// The end of the comment that starts here, if one does.
pub(super) fn comment_end(bytes: &[u8], start: usize) -> Option<usize> {
    let body = bytes.get(start + 2..)?;
    let length = match &bytes[start..start + 2] {
        b"//" => memchr::memchr(b'\n', body).unwrap_or(body.len()),
        b"/*" => body.windows(2).position(|pair| pair == b"*/")? + 2,
        _ => return None,
    };
    Some(start + 2 + length)
}

/// The end of a run of text that is no JSON token. It takes at least one byte, and never splits a character.
pub(super) fn junk_end(bytes: &[u8], start: usize) -> usize {
    let is_border = |byte: u8| is_space(byte) || b",:[]{}\"".contains(&byte);
    start + bytes[start..].iter().take_while(|&&byte| !is_border(byte)).count().max(1)
}

/// The length of the `...` or `…` that starts here, if one does.
pub(super) fn elision_length(rest: &[u8]) -> Option<usize> {
    if rest.starts_with(b"...") {
        return Some(rest.iter().take_while(|&&byte| byte == b'.').count());
    }
    rest.starts_with("…".as_bytes()).then_some('…'.len_utf8())
}
