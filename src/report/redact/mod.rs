//! Finds and masks credentials and patient identifiers. All that is printed or logged passes through here.

mod labelled;
mod shaped;
#[cfg(test)]
mod tests;
mod url;

use std::borrow::Cow;
use std::ops::Range;

use crate::syntax::IS_WORD;

/// What stands in the place of a secret.
pub const MASK: &str = "[redacted]";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SecretKind {
    /// A key or token known by its own shape, such as `sk-ant-…`.
    ProviderKey,
    /// A value known by what precedes it: `Bearer`, or a name such as `x-api-key`.
    Credential,
    /// A URL's user and password, or a credential in its query.
    UrlCredential,
    SocialSecurityNumber,
    MedicalRecordNumber,
    DateOfBirth,
}

impl SecretKind {
    pub fn is_patient_identifier(self) -> bool {
        matches!(self, Self::SocialSecurityNumber | Self::MedicalRecordNumber | Self::DateOfBirth)
    }

    /// A noun phrase for messages.
    pub fn describe(self) -> &'static str {
        match self {
            Self::ProviderKey => "an API key or token",
            Self::Credential => "a credential",
            Self::UrlCredential => "a credential in a URL",
            Self::SocialSecurityNumber => "a Social Security number",
            Self::MedicalRecordNumber => "a medical record number",
            Self::DateOfBirth => "a date of birth",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Secret {
    /// The value's bytes, without its label or quotes.
    pub range: Range<usize>,
    pub kind: SecretKind,
}

/// Masks every secret. Clean text is borrowed.
pub fn redact(text: &str) -> Cow<'_, str> {
    let mut masked = String::new();
    let mut copied = 0;
    for secret in secrets(text) {
        masked.push_str(&text[copied..secret.range.start]);
        masked.push_str(MASK);
        copied = secret.range.end;
    }
    if copied == 0 {
        return Cow::Borrowed(text);
    }
    masked.push_str(&text[copied..]);
    Cow::Owned(masked)
}

/// The secrets in `text`, in order and never overlapping. References such as `${TOKEN}` are not secrets.
pub fn secrets(text: &str) -> Secrets<'_> {
    Secrets { text: text.as_bytes(), at: 0 }
}

/// Whether a header, key or variable of this name holds a credential, in any casing and with any separators.
pub fn is_credential_name(name: &str) -> bool {
    labelled::label_kind(name.as_bytes(), 0..name.len()) == Some(SecretKind::Credential)
}

pub struct Secrets<'a> {
    text: &'a [u8],
    at: usize,
}

impl Iterator for Secrets<'_> {
    type Item = Secret;

    fn next(&mut self) -> Option<Secret> {
        loop {
            let word = next_word(self.text, self.at)?;
            let found = shaped::find(self.text, word.clone())
                .or_else(|| url::find(self.text, word.clone()))
                .or_else(|| labelled::find(self.text, word.clone()));
            self.at = found.as_ref().map_or(word.end, |secret| secret.range.end);
            if found.is_some() {
                return found;
            }
        }
    }
}

fn next_word(text: &[u8], from: usize) -> Option<Range<usize>> {
    let mut start = from;
    // The letter of an escape such as `\n` belongs to no word.
    while !is_word_byte(*text.get(start)?) || matches!(text[..=start], [.., b'\\', b'n' | b'r' | b't']) {
        start += 1;
    }
    let mut end = start;
    while end < text.len() && is_word_byte(text[end]) {
        end += 1;
    }
    Some(start..end)
}

#[inline(always)]
fn is_word_byte(byte: u8) -> bool {
    IS_WORD[usize::from(byte)] | (byte == b'-')
}

/// The end of the run of bytes from `from` that pass `test`.
fn skip(text: &[u8], from: usize, test: fn(u8) -> bool) -> usize {
    let mut end = from;
    while end < text.len() && test(text[end]) {
        end += 1;
    }
    end
}

/// Whether `rest` begins with a variable, a template or a mask, whatever follows it.
fn opens_reference(rest: &[u8]) -> bool {
    const OPENINGS: [&str; 9] = [MASK, "${", "$(", "{{", "<", "***", "os.environ", "os.getenv", "process.env"];
    OPENINGS.iter().any(|opening| rest.starts_with(opening.as_bytes()))
}

/// Whether a whole value only stands for a secret.
fn is_placeholder(value: &[u8]) -> bool {
    const WORDS: [&str; 7] = ["", "redacted", "null", "none", "undefined", "true", "false"];
    let is_variable = |name: &[u8]| name.iter().all(|&byte| byte.is_ascii_uppercase() || byte == b'_');
    opens_reference(value)
        || value.strip_prefix(b"$").is_some_and(is_variable)
        || WORDS.iter().any(|word| value.eq_ignore_ascii_case(word.as_bytes()))
}
