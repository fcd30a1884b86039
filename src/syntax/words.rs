//! Quick tests on names.

/// Whether a byte is an ASCII letter, a digit or `_`.
pub static IS_WORD: [bool; 256] = {
    let mut table = [false; 256];
    let mut byte = 0u8;
    while byte < 128 {
        table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
        byte += 1;
    }
    table
};

/// `==` for names. It compares a word at a time, where WebAssembly's own routine takes a call and a step for each byte.
#[inline(always)]
pub fn same(one: &str, other: &str) -> bool {
    one.len() == other.len() && same_bytes(one.as_bytes(), other.as_bytes())
}

#[inline(always)]
fn same_bytes(one: &[u8], other: &[u8]) -> bool {
    macro_rules! ends {
        ($bytes:ident as $word:ty) => {
            match ($bytes.first_chunk(), $bytes.last_chunk()) {
                (Some(first), Some(last)) => (<$word>::from_ne_bytes(*first), <$word>::from_ne_bytes(*last)),
                _ => return false,
            }
        };
    }
    match one.len() {
        4..8 => ends!(one as u32) == ends!(other as u32),
        8..=16 => ends!(one as u64) == ends!(other as u64),
        _ => one == other,
    }
}
