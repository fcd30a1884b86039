//! Cuts the source lines that a rendering shows, while the text is at hand.

use super::redact::{MASK, secrets};
use crate::syntax::ExcerptLine;
use std::ops::Range;

const MOST_LINES: usize = 3;
/// Bytes kept of a line: before the span, of it, and after it.
const BEFORE: usize = 32;
const MARKED: usize = 64;
const AFTER: usize = 24;
/// How far from what is shown a secret, or its label, may begin or end: in bytes, and in lines above.
const SECRET_REACH: usize = 4096;
const LABEL_LINES: usize = 2;

/// The first lines of `span` in `text`. The span starts on line number `first_line`.
pub fn excerpt(text: &str, span: Range<usize>, first_line: u64) -> Vec<ExcerptLine> {
    let mut lines = Vec::new();
    let mut start = span.start;
    loop {
        let line_end = memchr::memchr(b'\n', &text.as_bytes()[start..span.end]).map(|length| start + length);
        let end = start + text[start..line_end.unwrap_or(span.end)].trim_end().len();
        let mut line = cut_line(text, start..end, first_line + lines.len() as u64);
        let next = line_end.map(|end| end + 1).filter(|&next| !text[next..span.end].trim_start().is_empty());
        let is_last = lines.len() + 1 == MOST_LINES;
        if next.is_some() && is_last && !line.marked.ends_with('…') {
            line.marked.push_str(" …");
        }
        lines.push(line);
        match next {
            Some(next) if !is_last => start = span.end - text[next..span.end].trim_start_matches([' ', '\t']).len(),
            _ => return lines,
        }
    }
}

fn cut_line(text: &str, span: Range<usize>, line: u64) -> ExcerptLine {
    let marked_end = boundary(text, span.end.min(span.start + MARKED));
    let nearby = &text[boundary(text, span.start.saturating_sub(BEFORE))..span.start];
    let start = span.start - nearby.bytes().rev().take_while(|&byte| byte != b'\n').count();
    let nearby = &text[span.end..boundary(text, span.end + AFTER)];
    let end = span.end + nearby.bytes().take_while(|byte| !matches!(byte, b'\r' | b'\n')).count();

    let hidden = secrets_near(text, start..end.min(marked_end + AFTER));
    let mut before = masked(text, start..span.start, &hidden);
    let mut marked = masked(text, span.start..marked_end, &hidden);
    let mut after = String::new();
    if !matches!(text.as_bytes()[..start].last(), None | Some(b'\n')) {
        before.insert(0, '…');
    }
    if marked_end < span.end {
        marked.push('…');
    } else {
        after = masked(text, span.end..end, &hidden);
        if !matches!(text.as_bytes().get(end), None | Some(b'\r' | b'\n')) {
            after.push('…');
        }
    }
    ExcerptLine { line, before, marked, after }
}

/// Secrets are found before cutting, which could part one from the label or prefix that gives it away.
fn secrets_near(text: &str, shown: Range<usize>) -> Vec<Range<usize>> {
    let reach = boundary(text, shown.start.saturating_sub(SECRET_REACH))..boundary(text, shown.end + SECRET_REACH);
    let above = memchr::memrchr_iter(b'\n', &text.as_bytes()[reach.start..shown.start]).nth(LABEL_LINES);
    let line_end = memchr::memchr(b'\n', &text.as_bytes()[shown.end..reach.end]);
    let (start, end) = (reach.start + above.unwrap_or(0), line_end.map_or(reach.end, |length| shown.end + length));
    secrets(&text[start..end]).map(|secret| start + secret.range.start..start + secret.range.end).collect()
}

fn masked(text: &str, part: Range<usize>, hidden: &[Range<usize>]) -> String {
    let mut shown = String::new();
    let mut at = part.start;
    for secret in hidden.iter().filter(|secret| secret.start.max(part.start) < secret.end.min(part.end)) {
        shown.push_str(&text[at..secret.start.max(at)]);
        shown.push_str(MASK);
        at = secret.end.min(part.end);
    }
    shown.push_str(&text[at..part.end]);
    shown
}

/// The last character boundary at or before `offset`.
fn boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rev().find(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The excerpt of the span between « and », with the same marks around each line's part.
    fn shown(marked: &str) -> Vec<String> {
        let span = marked.find('«').unwrap()..marked.find('»').unwrap() - '«'.len_utf8();
        let lines = excerpt(&marked.replace(['«', '»'], ""), span, 7);
        lines.iter().map(|line| format!("{} {}«{}»{}", line.line, line.before, line.marked, line.after)).collect()
    }

    #[test]
    fn shows_only_the_line_of_the_span() {
        assert_eq!(shown("a\r\n  b: «1»,\r\nc"), ["7   b: «1»,"]);
        assert_eq!(shown("{«»"), ["7 {«»"]);
    }

    #[test]
    fn shows_the_first_lines_of_a_long_span() {
        assert_eq!(shown("«{\r\n  a,\n  b,\n  c\n}»"), ["7 «{»", "8   «a,»", "9   «b, …»"]);
        assert_eq!(shown("«{\n}»,"), ["7 «{»", "8 «}»,"]);
    }

    #[test]
    fn cuts_a_long_line_between_characters() {
        let euros = |count| "€".repeat(count);
        assert_eq!(shown(&format!("{0}«x»{0}", euros(99))), [format!("7 …{}«x»{}…", euros(11), euros(8))]);
        assert_eq!(shown(&format!("«{0}»{0}", euros(99))), [format!("7 «{}…»", euros(21))]);
    }

    #[test]
    fn masks_a_secret_whose_label_is_cut_off() {
        let token = "a".repeat(200);
        assert_eq!(shown(&format!(r#""authorization_token":"{token}",«"x"»"#)), [r#"7 …[redacted]",«"x"»"#]);
        assert_eq!(shown("x-api-key:\n  - «abc»"), ["7   - «[redacted]»"]);
    }
}
