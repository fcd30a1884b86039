//! Bytes to text.

use std::borrow::Cow;

/// The text without its byte order mark, or the offset of the first byte that is not UTF-8.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, usize> {
    let text = simdutf8::compat::from_utf8(bytes).map_err(|error| error.valid_up_to())?;
    Ok(text.strip_prefix('\u{feff}').unwrap_or(text).into())
}
