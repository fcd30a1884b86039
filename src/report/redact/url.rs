//! Credentials in URLs.

use super::{Secret, SecretKind, is_placeholder, labelled, opens_reference, skip};
use std::ops::Range;

/// Names that mean a credential only in a query.
const QUERY_NAMES: [&str; 7] = ["key", "auth", "sig", "signature", "x-amz-signature", "x-goog-signature", "pwd"];

pub(super) fn find(text: &[u8], word: Range<usize>) -> Option<Secret> {
    let range = match &text[word.end..] {
        [b':', b'/', b'/', ..] => user_info(text, word.end + "://".len()),
        [b':', b'\\', b'/', b'\\', b'/', ..] => user_info(text, word.end + r":\/\/".len()),
        [b'=', ..] => query_value(text, word),
        _ => None,
    }?;
    Some(Secret { range, kind: SecretKind::UrlCredential })
}

fn user_info(text: &[u8], start: usize) -> Option<Range<usize>> {
    let authority_end = skip(text, start, |byte| is_url_byte(byte) && !matches!(byte, b'/' | b'?'));
    let end = start + text[start..authority_end].iter().rposition(|&byte| byte == b'@')?;
    let password = text[start..end].splitn(2, |&byte| byte == b':').last()?;
    (!is_placeholder(password)).then_some(start..end)
}

fn query_value(text: &[u8], name: Range<usize>) -> Option<Range<usize>> {
    if !matches!(text[..name.start].last(), Some(b'?' | b'&' | b'#')) {
        return None;
    }
    let is_credential = QUERY_NAMES.iter().any(|known| text[name.clone()].eq_ignore_ascii_case(known.as_bytes()))
        || labelled::label_kind(text, name.clone()) == Some(SecretKind::Credential);
    let start = name.end + 1;
    if !is_credential || opens_reference(&text[start..]) {
        return None;
    }
    let end = skip(text, start, |byte| is_url_byte(byte) && byte != b'&');
    (!is_placeholder(&text[start..end])).then_some(start..end)
}

fn is_url_byte(byte: u8) -> bool {
    !byte.is_ascii_whitespace() && !b"\"'`\\#".contains(&byte)
}
