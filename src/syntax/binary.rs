//! Bytes that are written as text.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

/// It may be broken into lines.
pub fn decode_base64(text: &str) -> Option<Vec<u8>> {
    STANDARD.decode(text.split_ascii_whitespace().collect::<String>()).ok()
}

pub fn decode_hex(text: &str) -> Option<Vec<u8>> {
    (0..text.len()).step_by(2).map(|at| u8::from_str_radix(text.get(at..at + 2)?, 16).ok()).collect()
}
