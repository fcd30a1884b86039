use wasm_bindgen::prelude::*;

use super::transfer::{Input, reply, with_input};
use crate::formats::decode;

#[wasm_bindgen]
pub fn timeline(with_ranges: bool) -> usize {
    reply(&with_input(|input| match input {
        Input::Text(text) => crate::timeline::timeline(text, with_ranges),
        Input::Bytes(bytes) => crate::timeline::timeline(&decode(bytes).text, with_ranges),
    }))
}
