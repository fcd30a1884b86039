//! "Did you mean".

/// The candidate that `word` is most likely a slip for.
pub fn near_miss<'a>(word: &str, candidates: &mut dyn Iterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = (word.len() / 5).clamp(1, 2);
    let word = word.to_ascii_lowercase();
    let close = candidates.filter(|candidate| candidate.len().abs_diff(word.len()) <= allowed);
    let scored = close.map(|candidate| (strsim::osa_distance(&word, candidate), candidate));
    scored.filter(|&(distance, _)| distance <= allowed).min_by_key(|&(distance, _)| distance).map(|(_, best)| best)
}

/// A sentence to append to a message, or nothing.
pub fn did_you_mean(word: &str, candidates: &mut dyn Iterator<Item = &str>) -> String {
    near_miss(word, candidates).map(|best| format!("; did you mean `{best}`?")).unwrap_or_default()
}
