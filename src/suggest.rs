//! "Did you mean", and lists of values to choose from.

/// The candidate that `word` is a slip for: in case, in separators, or by a letter or two.
pub fn near_miss<'c>(word: &str, candidates: &mut dyn Iterator<Item = &'c str>) -> Option<&'c str> {
    const LONGEST_NAME: usize = 64;
    if word.len() > LONGEST_NAME {
        return None;
    }
    let word = letters(word);
    let allowed = match word.len() {
        0..=3 => 0,
        4..=11 => 1,
        _ => 2,
    };
    let mut best = (allowed + 1, None);
    for candidate in candidates {
        let spelling = letters(candidate);
        let least = spelling.len().abs_diff(word.len());
        let distance = if least < best.0 { strsim::osa_distance(&word, &spelling) } else { least };
        if distance < best.0 {
            best = (distance, Some(candidate));
        }
    }
    best.1
}

/// A sentence to append to a message, or nothing.
pub fn did_you_mean(word: &str, candidates: &mut dyn Iterator<Item = &str>) -> String {
    near_miss(word, candidates).map(|best| format!("; did you mean `{best}`?")).unwrap_or_default()
}

fn letters(word: &str) -> String {
    word.chars().filter(|letter| letter.is_ascii_alphanumeric()).map(|letter| letter.to_ascii_lowercase()).collect()
}

/// `` `a`, `b` or `c` ``, with the given word before the last.
pub fn listed(values: &mut dyn Iterator<Item = &str>, conjunction: &str) -> String {
    let mut values = values.peekable();
    let mut text = String::new();
    while let Some(value) = values.next() {
        match (text.is_empty(), values.peek()) {
            (true, _) => {}
            (false, Some(_)) => text.push_str(", "),
            (false, None) => text.extend([" ", conjunction, " "]),
        }
        text.extend(["`", value, "`"]);
    }
    text
}

pub fn one_of(values: &[&str]) -> String {
    listed(&mut values.iter().copied(), "or")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn slips_are_near_and_other_words_are_not() {
        let near = |word| near_miss(word, &mut ["max_tokens", "max_uses", "id", "allowed_domains"].into_iter());
        assert_eq!(near("maxTokens"), Some("max_tokens"));
        assert_eq!(near("max_usse"), Some("max_uses"));
        assert_eq!(near("alowed_domain"), Some("allowed_domains"));
        assert_eq!(near("ID"), Some("id"));
        assert_eq!((near("ip"), near("min_tokens"), near("max_pages")), (None, None, None));
    }

    #[test]
    fn lists_read_as_prose() {
        assert_eq!(one_of(&["a"]), "`a`");
        assert_eq!(one_of(&["a", "b", "c"]), "`a`, `b` or `c`");
    }
}
