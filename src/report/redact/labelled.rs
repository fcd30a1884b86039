//! Secrets that a name in front of them gives away, in JSON, YAML, shell, Python and prose.

use super::{Secret, SecretKind, is_placeholder, is_word_byte, opens_reference, skip};
use std::ops::Range;

/// How labels end, in lower case and without separators.
const LABEL_ENDINGS: &[(&str, SecretKind)] = &[
    ("apikey", SecretKind::Credential),
    ("accesskey", SecretKind::Credential),
    ("secretkey", SecretKind::Credential),
    ("privatekey", SecretKind::Credential),
    ("subscriptionkey", SecretKind::Credential),
    ("sessionkey", SecretKind::Credential),
    ("token", SecretKind::Credential),
    ("secret", SecretKind::Credential),
    ("password", SecretKind::Credential),
    ("passwd", SecretKind::Credential),
    ("passphrase", SecretKind::Credential),
    ("credential", SecretKind::Credential),
    ("credentials", SecretKind::Credential),
    ("authorization", SecretKind::Credential),
    ("cookie", SecretKind::Credential),
    ("ssn", SecretKind::SocialSecurityNumber),
    ("socialsecuritynumber", SecretKind::SocialSecurityNumber),
    ("mrn", SecretKind::MedicalRecordNumber),
    ("medicalrecordnumber", SecretKind::MedicalRecordNumber),
    ("patientid", SecretKind::MedicalRecordNumber),
    ("dob", SecretKind::DateOfBirth),
    ("dateofbirth", SecretKind::DateOfBirth),
    ("birthdate", SecretKind::DateOfBirth),
];
/// For each letter, the letters that follow it at the end of a label. Most words are told from labels by this alone.
const LAST_PAIRS: [u32; 32] = {
    let (mut pairs, mut position) = ([0; 32], 0);
    while position < LABEL_ENDINGS.len() {
        if let [.., before, last] = LABEL_ENDINGS[position].0.as_bytes() {
            pairs[*before as usize % 32] |= 1 << (*last % 32);
        }
        position += 1;
    }
    pairs
};
const SCHEMES: [&str; 3] = ["bearer ", "basic ", "token "];
const MONTHS: [&str; 12] = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

pub(super) fn find(text: &[u8], word: Range<usize>) -> Option<Secret> {
    let credential = |range| Secret { range, kind: SecretKind::Credential };
    let spelling = &text[word.clone()];
    if spelling.eq_ignore_ascii_case(b"bearer") || spelling == b"Basic" {
        return token_after_scheme(text, word.end).map(credential);
    }
    if spelling == b"-u" || spelling == b"--user" {
        return argument(text, word.end).filter(|value| text[value.clone()].contains(&b':')).map(credential);
    }
    match label_kind(text, word.clone())? {
        SecretKind::Credential => credential_value(text, word).map(credential),
        kind => identifier_value(text, word.end, kind).map(|range| Secret { range, kind }),
    }
}

/// The kind of secret that a label ending with this word announces. Labels may span words, as `date of birth` does.
pub(super) fn label_kind(text: &[u8], word: Range<usize>) -> Option<SecretKind> {
    if let [.., before @ (b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9'), last] = text[word.clone()]
        && LAST_PAIRS[usize::from(before % 32)] & 1 << (last % 32) == 0
    {
        return None;
    }
    let last = text[word.clone()].last()?.to_ascii_lowercase();
    let ends_with = |label: &str| {
        let nearby = text[..word.end].iter().rev().take(2 * label.len());
        let mut letters = nearby.filter(|byte| !matches!(byte, b'_' | b'-' | b' ')).map(u8::to_ascii_lowercase);
        label.bytes().rev().all(|letter| letters.next() == Some(letter))
    };
    let found = LABEL_ENDINGS.iter().find(|(label, _)| label.as_bytes().last() == Some(&last) && ends_with(label));
    found.map(|(_, kind)| *kind)
}

/// The token of `Bearer TOKEN`. The next word of a sentence is not one.
fn token_after_scheme(text: &[u8], scheme_end: usize) -> Option<Range<usize>> {
    let start = skip(text, scheme_end, |byte| byte == b' ');
    let end = skip(text, start, |byte| is_word_byte(byte) || b".~+/=".contains(&byte));
    (start > scheme_end && looks_generated(&text[start..end])).then_some(start..end)
}

fn looks_generated(value: &[u8]) -> bool {
    value.len() >= 6 && value[1..].iter().any(|byte| byte.is_ascii_digit() || byte.is_ascii_uppercase())
}

/// The command-line argument that follows a flag, in a shell or in a JSON list.
fn argument(text: &[u8], flag_end: usize) -> Option<Range<usize>> {
    let start = skip(text, flag_end, |byte| byte.is_ascii_whitespace() || is_quote(byte) || byte == b',');
    if start == flag_end || text.get(start) == Some(&b'-') {
        return None;
    }
    bare_value(text, start)
}

fn credential_value(text: &[u8], name: Range<usize>) -> Option<Range<usize>> {
    let name_end = skip(text, name.end, is_quote);
    let is_quoted_name = name_end > name.end;
    let separator = skip(text, name_end, |byte| byte == b' ');
    let start = match text.get(separator)? {
        b':' | b'=' => value_start(text, separator + 1),
        _ if text[name.start..].starts_with(b"--") => return argument(text, name.end),
        b',' if is_quoted_name => paired_value_start(text, &name, separator + 1)?,
        _ => return None,
    };
    let is_bytes_or_format_literal = matches!(&text[start..], [b'b' | b'f', b'"' | b'\'', ..]);
    let opening = start + usize::from(is_bytes_or_format_literal);
    let quote = opening + text[opening..].iter().take(8).take_while(|&&byte| byte == b'\\').count();
    match text.get(quote)? {
        b'"' | b'\'' => quoted_value(text, opening..quote + 1),
        _ => unquoted_value(text, &name, start),
    }
}

/// Steps over the arrow of `=>`, and into a list such as the one that a cassette keeps for each header.
fn value_start(text: &[u8], from: usize) -> usize {
    let start = skip(text, from, |byte| byte.is_ascii_whitespace() || byte == b'>');
    match &text[start..] {
        rest if opens_reference(rest) => start,
        [b'[', ..] | [b'-', b' ', ..] => skip(text, start + 1, |byte| byte.is_ascii_whitespace()),
        _ => start,
    }
}

/// The value in a HAR's `"name": NAME, "value": VALUE`, or in a pair such as `(NAME, VALUE)` with a header's name.
fn paired_value_start(text: &[u8], name: &Range<usize>, from: usize) -> Option<usize> {
    let next = skip(text, from, |byte| byte.is_ascii_whitespace());
    let inside = skip(text, next, is_quote);
    if text[inside..].starts_with(b"value") {
        let colon = skip(text, inside + "value".len(), is_quote);
        return (text.get(colon) == Some(&b':')).then(|| value_start(text, colon + 1));
    }
    let is_header = text[name.clone()].contains(&b'-') || holds_a_phrase(&text[name.clone()]);
    let is_key = text.get(skip(text, skip(text, inside, is_word_byte), is_quote)) == Some(&b':');
    (is_header && !is_key).then_some(next)
}

/// The value between the quote at `opening` and its twin, escaped as deeply as it is.
fn quoted_value(text: &[u8], opening: Range<usize>) -> Option<Range<usize>> {
    let start = after_scheme(text, opening.end);
    if opens_reference(&text[start..]) {
        return None;
    }
    let quote = &text[opening];
    let mut end = start;
    while end < text.len() && text[end] != b'\n' && !text[end..].starts_with(quote) {
        let is_escape = text[end] == b'\\' && matches!(text.get(end + 1), Some(b'\\' | b'"' | b'\''));
        end += 1 + usize::from(is_escape);
    }
    (!is_placeholder(&text[start..end])).then_some(start..end)
}

fn unquoted_value(text: &[u8], name: &Range<usize>, from: usize) -> Option<Range<usize>> {
    let start = after_scheme(text, from);
    let value = bare_value(text, start)?;
    let spelling = &text[name.clone()];
    // In a sentence, as in `unexpected token: comma`, the label is an ordinary word.
    let is_plain_label = spelling.iter().all(u8::is_ascii_alphabetic) && start == from;
    let in_sentence = matches!(text[..name.start], [.., letter, b' '] if letter.is_ascii_alphabetic());
    let is_plain_value = text[value.clone()].iter().all(|byte| byte.is_ascii_alphabetic() || *byte == b'.');
    if is_plain_label && in_sentence && is_plain_value && !looks_generated(&text[value.clone()]) {
        return None;
    }
    if holds_a_phrase(spelling) {
        return Some(start..skip(text, value.end, |byte| !is_quote(byte) && !matches!(byte, b'\r' | b'\n')));
    }
    Some(value)
}

/// Whether this header's value may hold spaces and semicolons.
fn holds_a_phrase(name: &[u8]) -> bool {
    let last_word = name.rsplit(|&byte| byte == b'-').next().unwrap_or(name);
    last_word.eq_ignore_ascii_case(b"cookie") || last_word.eq_ignore_ascii_case(b"authorization")
}

fn bare_value(text: &[u8], start: usize) -> Option<Range<usize>> {
    if opens_reference(&text[start..]) || matches!(text.get(start)?, b'{' | b'[' | b'`') {
        return None;
    }
    let end = skip(text, start, |byte| !byte.is_ascii_whitespace() && !is_quote(byte) && !b",;)]}`".contains(&byte));
    let value = &text[start..end];
    let is_nested_key = text[start - 1].is_ascii_whitespace() && value.ends_with(b":");
    (!is_placeholder(value) && !is_nested_key).then_some(start..end)
}

fn after_scheme(text: &[u8], start: usize) -> usize {
    let opens = |scheme: &&&str| {
        text.get(start..start + scheme.len()).is_some_and(|head| head.eq_ignore_ascii_case(scheme.as_bytes()))
    };
    start + SCHEMES.iter().find(opens).map_or(0, |scheme| scheme.len())
}

/// The number or date after a patient label. A description of the field, or of its format, has none.
fn identifier_value(text: &[u8], label_end: usize, kind: SecretKind) -> Option<Range<usize>> {
    let mut start = skip(text, label_end, |byte| is_quote(byte) || b" :=#()".contains(&byte));
    if text.get(start) == Some(&b'{') {
        return value_in_schema(text, start, kind);
    }
    if text[start..].starts_with(b"is ") {
        start += "is ".len();
    }
    let (end, least_digits) = match kind {
        SecretKind::DateOfBirth => (date_end(text, start), 5),
        SecretKind::SocialSecurityNumber => (skip(text, start, |byte| matches!(byte, b'0'..=b'9' | b'-' | b' ')), 9),
        _ => (skip(text, start, is_word_byte), 4),
    };
    let last_digit = text[start..end].iter().rposition(u8::is_ascii_digit)?;
    let digits = text[start..end].iter().filter(|byte| byte.is_ascii_digit()).count();
    (digits >= least_digits).then_some(start..start + last_digit + 1)
}

/// The values that a JSON Schema fixes or suggests for a property with a patient label.
fn value_in_schema(text: &[u8], opening: usize, kind: SecretKind) -> Option<Range<usize>> {
    let schema_end = skip(text, opening + 1, |byte| !matches!(byte, b'{' | b'}'));
    ["\"const", "\"enum", "\"default", "\"examples"].into_iter().find_map(|keyword| {
        let at = text[opening..schema_end].windows(keyword.len()).position(|word| word == keyword.as_bytes())?;
        let keyword_end = opening + at + keyword.len();
        let start =
            skip(text, keyword_end, |byte| is_quote(byte) || byte.is_ascii_whitespace() || b":[".contains(&byte));
        let first = identifier_value(&text[..schema_end], start, kind)?;
        if !text[keyword_end..start].contains(&b'[') {
            return Some(first);
        }
        let list_end = skip(text, first.end, |byte| !matches!(byte, b']' | b'{' | b'}'));
        Some(first.start..text[..list_end].iter().rposition(u8::is_ascii_digit)? + 1)
    })
}

/// The end of up to three numbers and month names.
fn date_end(text: &[u8], start: usize) -> usize {
    let mut end = start;
    for _ in 0..3 {
        let part = &text[end..skip(text, end, |byte| byte.is_ascii_alphanumeric())];
        let is_month = |month: &&str| part.get(..3).is_some_and(|head| head.eq_ignore_ascii_case(month.as_bytes()));
        if !part.first().is_some_and(u8::is_ascii_digit) && !MONTHS.iter().any(is_month) {
            break;
        }
        end = skip(text, end + part.len(), |byte| b"-/., ".contains(&byte));
    }
    end
}

/// A quote, or the backslash that escapes one inside a JSON string.
fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'\\')
}
