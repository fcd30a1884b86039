//! Recognises the API's error texts. A pattern is the text with `*` for each part that varies.

/// An error text reduced to its letters and digits, so that quoting, escaping and wrapping do not matter.
pub struct ErrorText(String);

impl ErrorText {
    pub fn new(text: &str) -> Self {
        Self(essence(text))
    }

    /// Whether the pattern's fixed parts all occur, in order.
    pub fn matches(&self, pattern: &str) -> bool {
        pattern.split('*').try_fold(self.0.as_str(), |rest, part| Some(rest.split_once(&essence(part))?.1)).is_some()
    }
}

fn essence(text: &str) -> String {
    text.chars().filter(char::is_ascii_alphanumeric).map(|character| character.to_ascii_lowercase()).collect()
}

/// The path that opens many of the API's messages, such as `messages.2.content.0`.
pub fn leading_path(message: &str) -> Option<&str> {
    let (path, _) = message.split_once(": ")?;
    (path.starts_with(|first: char| first.is_ascii_lowercase()) && !path.contains(' ')).then_some(path)
}

/// How much of a text the pattern pins down.
pub fn specificity(pattern: &str) -> usize {
    pattern.bytes().filter(u8::is_ascii_alphanumeric).count()
}
