//! The bindings, and the engine's SIMD paths, as WebAssembly.
#![cfg(target_arch = "wasm32")]

use serde_json::Value;
use turnlint::wasm::{check, settings, transfer};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_test::wasm_bindgen_test;

fn write(bytes: &[u8], is_text: bool) {
    // SAFETY: the room is reserved first, and callers set `is_text` only for the bytes of a `str`.
    unsafe {
        transfer::reserve_input(bytes.len()).copy_from(bytes.as_ptr(), bytes.len());
        transfer::commit_input(bytes.len(), is_text);
    }
}

fn read(result: JsValue) -> Value {
    serde_wasm_bindgen::from_value(result).unwrap()
}

/// A fragment whose fault, a missing comma, follows a string of this content.
fn broken_after(content: &str) -> String {
    format!(r#"[{{"role":"user","content":"{content}" "x":1}}]"#)
}

#[wasm_bindgen_test]
fn places_a_fault_after_a_string_of_any_length() {
    for length in 0..80 {
        let text = broken_after(&format!(r#"{}\"🌊\\"#, "a".repeat(length)));
        write(text.as_bytes(), true);
        let report = read(check::check().unwrap());
        let expected = text[..text.find(r#""x""#).unwrap()].encode_utf16().count();
        assert_eq!(report["issues"][0]["range"]["start"]["offset"], expected, "{report}");
    }
}

#[wasm_bindgen_test]
fn chunks_get_the_report_of_the_whole() {
    let text = broken_after("🌊");
    write(text.as_bytes(), false);
    let whole = read(check::check().unwrap());
    check::start().unwrap();
    for chunk in text.as_bytes().chunks(3) {
        write(chunk, false);
        check::push().unwrap();
    }
    assert_eq!(read(check::finish().unwrap()), whole);
    assert_eq!(whole["valid"], false);
}

#[wasm_bindgen_test]
fn a_bad_option_is_a_type_error() {
    write(br#"{"plans":""}"#, true);
    let error: js_sys::TypeError = settings::configure(false).unwrap_err().dyn_into().unwrap();
    assert_eq!(error.message(), "unknown option `plans`; did you mean `plan`?");
}
