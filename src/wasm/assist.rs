//! What editors and the ESLint plugin ask. The input is a document's text, and offsets count UTF-16 units.

use wasm_bindgen::prelude::*;

use super::transfer::{Input, reply, with_input};
use crate::assist;

#[wasm_bindgen]
pub fn hover(offset: usize) -> usize {
    with_text(&|text| reply(&assist::hover(text, offset)))
}

#[wasm_bindgen]
pub fn complete(offset: usize) -> usize {
    with_text(&|text| reply(&assist::complete(text, offset)))
}

#[wasm_bindgen]
pub fn links(offset: usize) -> usize {
    with_text(&|text| reply(&assist::links(text, offset)))
}

#[wasm_bindgen(js_name = isServerToolType)]
pub fn is_server_tool_type() -> bool {
    with_input(|input| assist::is_server_tool_type(text_of(input)))
}

fn with_text(answer: &dyn Fn(&str) -> usize) -> usize {
    with_input(|input| answer(text_of(input)))
}

fn text_of(input: Input<'_>) -> &str {
    let Input::Text(text) = input else { panic!("an editor's document is text") };
    text
}
