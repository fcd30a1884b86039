//! Undoes the escapes of a string that the parser has already found well formed.

/// Calls `piece` with each stretch of decoded text and the length of the source that spells it.
pub(super) fn for_each_piece(mut raw: &str, piece: &mut dyn FnMut(&str, usize)) {
    while let Some(at) = memchr::memchr(b'\\', raw.as_bytes()) {
        if at > 0 {
            piece(&raw[..at], at);
        }
        let (character, length) = decode_escape(&raw[at..]);
        piece(character.encode_utf8(&mut [0; 4]), length);
        raw = &raw[at + length..];
    }
    piece(raw, raw.len());
}

pub(super) fn unescape(raw: &str) -> String {
    let mut text = String::with_capacity(raw.len());
    for_each_piece(raw, &mut |piece, _| text.push_str(piece));
    text
}

pub(super) fn has_lone_surrogate(raw: &str) -> bool {
    let (mut at, mut is_found) = (0, false);
    for_each_piece(raw, &mut |piece, length| {
        is_found |= piece == "\u{fffd}" && matches!(raw.as_bytes()[at..], [b'\\', b'u', b'd' | b'D', ..]);
        at += length;
    });
    is_found
}

/// A lone surrogate becomes U+FFFD.
pub(super) fn decode_escape(escape: &str) -> (char, usize) {
    let character = match escape.as_bytes()[1] {
        b'n' => '\n',
        b't' => '\t',
        b'r' => '\r',
        b'b' => '\u{8}',
        b'f' => '\u{c}',
        b'u' => {
            let unit = |at: usize| u16::from_str_radix(escape.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
            return match char::decode_utf16([0, 6].into_iter().map_while(unit)).next() {
                Some(Ok(character)) => (character, 6 * character.len_utf16()),
                _ => (char::REPLACEMENT_CHARACTER, 6),
            };
        }
        other => char::from(other),
    };
    (character, 2)
}
