//! Writes text as a JSON string.

use super::tokens::next_special;

pub fn write_json_string(text: &str, out: &mut String) {
    out.reserve(text.len() + 2);
    out.push('"');
    for_each_escaped(text, &mut |json, _| out.push_str(json));
    out.push('"');
}

/// Calls `piece` with each stretch of the text as a JSON string holds it, and the length of that stretch in the text.
pub(super) fn for_each_escaped(mut text: &str, piece: &mut dyn FnMut(&str, usize)) {
    loop {
        let plain = next_special(text.as_bytes(), 0);
        piece(&text[..plain], plain);
        match text.as_bytes().get(plain) {
            None => return,
            Some(b'"') => piece("\\\"", 1),
            Some(b'\\') => piece("\\\\", 1),
            Some(b'\n') => piece("\\n", 1),
            Some(control) => piece(&format!("\\u{control:04x}"), 1),
        }
        text = &text[plain + 1..];
    }
}
