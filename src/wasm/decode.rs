use wasm_bindgen::prelude::*;

use super::transfer::{reply_bytes, with_input};

#[wasm_bindgen]
pub fn decode() -> usize {
    reply_bytes(with_input(|input| input.text().into_owned()).into_bytes())
}
