//! `fix`: its edits lie in the text and make its output, and JSON stays JSON.
#![no_main]

use turnlint::fix::{FixOptions, fix};
use turnlint_fuzz::{assert_ranges_within, mutate_values};

fn is_json(text: &str) -> bool {
    serde_json::from_str::<serde::de::IgnoredAny>(text).is_ok()
}

libfuzzer_sys::fuzz_target!(|text: &str| {
    let wanted = FixOptions { with_unsafe: !text.len().is_multiple_of(4), ..FixOptions::default() };
    let fixed = fix(text, &Default::default(), &wanted);
    let output = fixed.output.as_deref().unwrap_or(text);
    assert_ranges_within(&fixed.outcome.edits, text);
    assert_ranges_within(&fixed.outcome.report, output);
    assert!(!is_json(text) || is_json(output), "{output}");

    let mut edited: Vec<_> = text.encode_utf16().collect();
    for edit in fixed.outcome.edits.iter().rev() {
        edited.splice(edit.range.start.offset as usize..edit.range.end.offset as usize, edit.text.encode_utf16());
    }
    assert_eq!(String::from_utf16(&edited).unwrap(), output);
});

libfuzzer_sys::fuzz_mutator!(|data: &mut [u8], size: usize, max_size: usize, seed: u32| {
    mutate_values(data, size, max_size, seed)
});
