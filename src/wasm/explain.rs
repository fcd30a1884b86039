use wasm_bindgen::prelude::*;

use super::transfer::{to_js, with_input};

#[wasm_bindgen]
pub fn explain() -> Result<JsValue, JsValue> {
    to_js(&with_input(|input| crate::explain::explain(&input.text())))
}
