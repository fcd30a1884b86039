//! The reader of Python and JavaScript values.
#![no_main]

use turnlint::syntax::literal::Literal;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let values = text.find(['{', '[']).map(|start| Literal::read(text, start));
    let arguments = text.find('(').map(|start| Literal::read_arguments(text, start, &["timeout"]));
    for literal in values.into_iter().chain(arguments) {
        assert!(text.is_char_boundary(literal.end));
        turnlint_fuzz::assert_maps_back(literal.json, text);
    }
});
