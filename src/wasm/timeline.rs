use wasm_bindgen::prelude::*;

use super::transfer::{to_js, with_input};

#[wasm_bindgen]
pub fn timeline(with_ranges: bool) -> Result<JsValue, JsValue> {
    to_js(&with_input(|input| crate::timeline::timeline(&input.text(), with_ranges)))
}
