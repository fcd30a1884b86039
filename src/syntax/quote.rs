//! Writes text as a JSON string.

pub fn write_json_string(text: &str, out: &mut String) {
    out.push('"');
    text.chars().for_each(|character| write_escaped(character, out));
    out.push('"');
}

pub(super) fn write_escaped(character: char, out: &mut String) {
    match character {
        '"' | '\\' => out.extend(['\\', character]),
        '\n' => out.push_str("\\n"),
        '\0'..' ' => {
            out.push_str("\\u00");
            out.extend(
                [character as u32 >> 4, character as u32 & 15]
                    .map(|digit| char::from_digit(digit, 16))
                    .iter()
                    .flatten(),
            );
        }
        _ => out.push(character),
    }
}
