//! YAML to JSON, with its positions.
#![no_main]

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (json, fault) = turnlint::syntax::yaml::transcribe(text);
    assert!(fault.is_none_or(|(_, span)| text.get(span).is_some()));
    turnlint_fuzz::assert_maps_back(json, text);
});
