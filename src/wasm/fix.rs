use std::cell::Cell;

use wasm_bindgen::prelude::*;

use super::report::hand_over;
use super::settings::settings;
use super::transfer::{Input, reply_bytes, to_js, with_input};
use crate::fix::{FixOptions, Fixed, Only};

thread_local! {
    static OUTPUT: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
    static REPORT: Cell<*const f64> = const { Cell::new(std::ptr::null()) };
}

/// Returns the outcome, and keeps the rest for `fixedOutput` and `fixedReport`. A code and a pointer choose one issue.
#[wasm_bindgen]
pub fn fix(with_unsafe: bool, code: Option<String>, pointer: Option<String>) -> Result<JsValue, JsValue> {
    let only = code.zip(pointer).map(|(code, pointer)| Only { code, pointer });
    let wanted = FixOptions { with_unsafe, only, is_live: false };
    let Fixed { output, outcome } = with_input(|input| match input {
        Input::Bytes(bytes) => crate::fix::fix_bytes(bytes, &settings(), &wanted),
        Input::Text(text) => {
            let Fixed { output, outcome } = crate::fix::fix(text, &settings(), &wanted);
            Fixed { output: output.map(String::into_bytes), outcome }
        }
    });
    OUTPUT.set(output.unwrap_or_default());
    REPORT.set(hand_over(&outcome.report));
    to_js(&outcome)
}

#[wasm_bindgen(js_name = fixedReport)]
pub fn fixed_report() -> *const f64 {
    REPORT.get()
}

/// Empty if nothing changed.
#[wasm_bindgen(js_name = fixedOutput)]
pub fn fixed_output() -> usize {
    reply_bytes(OUTPUT.take())
}
