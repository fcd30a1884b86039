use wasm_bindgen::prelude::*;

use super::refusal;
use super::transfer::{reply_bytes, to_js, with_input};
use crate::plan;

#[wasm_bindgen(js_name = describePlan)]
pub fn describe_plan() -> Result<JsValue, JsValue> {
    to_js(&with_input(|input| plan::describe(&input.text())))
}

/// The input is a capture, or else the id of an activation.
#[wasm_bindgen(js_name = writePlan)]
pub fn write_plan(from_capture: bool) -> Result<usize, JsValue> {
    let write = if from_capture { plan::draft } else { plan::starter };
    with_input(|input| write(&input.text())).map(|json| reply_bytes(json.into_bytes())).map_err(|why| refusal(&why))
}
