//! The bindings, and the engine's SIMD paths, as WebAssembly.
#![cfg(target_arch = "wasm32")]

use serde_json::Value;
use turnlint::wasm::{check, settings, transfer};
use wasm_bindgen::JsCast;
use wasm_bindgen_test::wasm_bindgen_test;

fn write(bytes: &[u8], is_text: bool) {
    // SAFETY: the room is reserved first, and callers set `is_text` only for the bytes of a `str`.
    unsafe {
        transfer::reserve_input(bytes.len()).copy_from(bytes.as_ptr(), bytes.len());
        transfer::commit_input(bytes.len(), is_text);
    }
}

/// A fragment whose fault, a missing comma, follows a string of this content.
fn broken_after(content: &str) -> String {
    format!(r#"[{{"role":"user","content":"{content}" "x":1}}]"#)
}

#[wasm_bindgen_test]
fn places_a_fault_after_a_string_of_any_length() {
    for length in 0..200 {
        let text = broken_after(&format!(r#"{}\"🌊\\{}"#, "a".repeat(length), "b".repeat(length % 90)));
        let report = turnlint::check(&text, &Default::default()).unwrap();
        let expected = text[..text.find(r#""x""#).unwrap()].encode_utf16().count();
        assert_eq!(report.issues[0].range.unwrap().start.offset, expected as u64, "{report:?}");
    }
}

#[wasm_bindgen_test]
fn results_are_plain_javascript_values() {
    let rules: Value = serde_wasm_bindgen::from_value(check::rules().unwrap()).unwrap();
    assert_eq!(rules[0]["code"], turnlint::rules::all().next().unwrap().code);
}

#[wasm_bindgen_test]
fn a_bad_option_is_a_type_error() {
    write(br#"{"plans":""}"#, true);
    let error: js_sys::TypeError = settings::configure(false).unwrap_err().dyn_into().unwrap();
    assert_eq!(error.message(), "unknown option `plans`; did you mean `plan`?");
}
