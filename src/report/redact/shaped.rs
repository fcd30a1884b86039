//! Secrets that their own shape gives away.

use super::{Secret, SecretKind, is_word_byte, skip};
use std::ops::Range;

/// Each provider's prefix, and the least that follows it in a key.
const KEY_PREFIXES: &[(&str, usize)] = &[
    ("sk-ant-", 4),
    ("sk-", 16),
    ("sk_live_", 8),
    ("sk_test_", 8),
    ("rk_live_", 8),
    ("whsec_", 16),
    ("ghp_", 16),
    ("gho_", 16),
    ("ghu_", 16),
    ("ghs_", 16),
    ("ghr_", 16),
    ("github_pat_", 16),
    ("glpat-", 16),
    ("xoxa-", 8),
    ("xoxb-", 8),
    ("xoxp-", 8),
    ("xapp-", 16),
    ("AKIA", 16),
    ("ASIA", 16),
    ("ABSK", 32),
    ("bedrock-api-key-", 16),
    ("AIza", 30),
    ("hf_", 30),
    ("npm_", 30),
    ("gsk_", 30),
    ("xai-", 30),
    ("pplx-", 30),
    ("tvly-", 20),
    ("ntn_", 30),
    ("lin_api_", 30),
];
const SHORTEST_SECRET: usize = "123-45-6789".len();

pub(super) fn find(text: &[u8], word: Range<usize>) -> Option<Secret> {
    let spelling = &text[word.clone()];
    if spelling.len() < SHORTEST_SECRET && text.get(word.end) != Some(&b'.') && spelling[0] != b'-' {
        return None;
    }
    let key_until = |end| Some(Secret { range: word.start..end, kind: SecretKind::ProviderKey });
    if is_dotted_token(text, &word) {
        return key_until(skip(text, word.end, |byte| is_word_byte(byte) || byte == b'.'));
    }
    if spelling == b"-----BEGIN" {
        return private_key_end(text, word.end).and_then(key_until);
    }
    if spelling.len() < SHORTEST_SECRET {
        return None;
    }
    if is_social_security_number(spelling) {
        return Some(Secret { range: word, kind: SecretKind::SocialSecurityNumber });
    }
    if !has_key_prefix(spelling) {
        return None;
    }
    key_until(skip(text, word.end, |byte| is_word_byte(byte) || matches!(byte, b'+' | b'/' | b'=')))
}

fn has_key_prefix(word: &[u8]) -> bool {
    let fits =
        |prefix: &[u8], least| prefix[0] == word[0] && word.starts_with(prefix) && word.len() >= prefix.len() + least;
    KEY_PREFIXES.iter().any(|(prefix, least)| fits(prefix.as_bytes(), least)) && !is_plain_name(word)
}

/// A name such as `npm_search_packages_by_keyword_and_scope` shares a prefix with keys, but is not random.
fn is_plain_name(word: &[u8]) -> bool {
    !word.starts_with(b"sk-ant-")
        && word.split(|byte| matches!(byte, b'_' | b'-')).all(|part| part.len() < 16)
        && !word.iter().any(u8::is_ascii_digit)
}

/// A JSON Web Token, or a Google access token.
fn is_dotted_token(text: &[u8], word: &Range<usize>) -> bool {
    let spelling = &text[word.clone()];
    let opens_token = spelling == b"ya29" || (spelling.starts_with(b"eyJ") && spelling.len() >= SHORTEST_SECRET);
    opens_token && text.get(word.end) == Some(&b'.') && text.get(word.end + 1).copied().is_some_and(is_word_byte)
}

/// Where the body of a PEM private key ends, given the end of its `-----BEGIN`.
fn private_key_end(text: &[u8], from: usize) -> Option<usize> {
    let title_end = skip(text, from, |byte| byte.is_ascii_uppercase() || byte == b' ');
    if !text[from..title_end].ends_with(b"PRIVATE KEY") {
        return None;
    }
    let body_start = skip(text, title_end, |byte| byte == b'-');
    Some(skip(text, body_start, |byte| byte.is_ascii_alphanumeric() || b"+/=\\\r\n ".contains(&byte)))
}

fn is_social_security_number(word: &[u8]) -> bool {
    const SHAPE: &[u8] = b"000-00-0000";
    let fits = |(byte, shape): (&u8, &u8)| if *shape == b'0' { byte.is_ascii_digit() } else { byte == shape };
    word.len() == SHAPE.len() && word.iter().zip(SHAPE).all(fits)
}
