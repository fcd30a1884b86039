//! What editors and the ESLint plugin ask. The input is a document's text, and offsets count UTF-16 units.

use wasm_bindgen::prelude::*;

use super::transfer::{to_js, with_input};
use crate::assist;

#[wasm_bindgen]
pub fn hover(offset: usize) -> Result<JsValue, JsValue> {
    with_input(|input| to_js(&assist::hover(&input.text(), offset)))
}

#[wasm_bindgen]
pub fn complete(offset: usize) -> Result<JsValue, JsValue> {
    with_input(|input| to_js(&assist::complete(&input.text(), offset)))
}

#[wasm_bindgen]
pub fn links(offset: usize) -> Result<JsValue, JsValue> {
    with_input(|input| to_js(&assist::links(&input.text(), offset)))
}

#[wasm_bindgen(js_name = isServerToolType)]
pub fn is_server_tool_type() -> bool {
    with_input(|input| assist::is_server_tool_type(&input.text()))
}
