use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::refusal;
use super::report::hand_over;
use super::settings::settings;
use super::transfer::{Input, reply_bytes, to_js, with_input};
use crate::Session;
use crate::report::description::RuleDescription;

thread_local! {
    /// The file that is being pushed.
    static STREAMED: RefCell<Option<Session>> = const { RefCell::new(None) };
}

#[wasm_bindgen]
pub fn check() -> *const f64 {
    let session = Session::new(&settings());
    hand_over(&with_input(|input| match input {
        Input::Text(text) => session.check(text),
        Input::Bytes(bytes) => session.check_bytes(bytes),
    }))
}

/// Starts on a file that arrives in chunks.
#[wasm_bindgen]
pub fn start(expected_bytes: f64) {
    STREAMED.set(Some(Session::new(&settings()).expecting(expected_bytes as usize)));
}

/// Takes the input as the file's next chunk.
#[wasm_bindgen]
pub fn push() -> Result<(), JsValue> {
    STREAMED.with_borrow_mut(|session| {
        let session = session.as_mut().ok_or_else(not_started)?;
        with_input(|input| session.push(input.bytes()));
        Ok(())
    })
}

#[wasm_bindgen]
pub fn finish() -> Result<*const f64, JsValue> {
    Ok(hand_over(&STREAMED.take().ok_or_else(not_started)?.finish()))
}

fn not_started() -> JsValue {
    refusal("no file was started")
}

#[wasm_bindgen]
pub fn rules() -> Result<JsValue, JsValue> {
    to_js(&crate::rules::all().map(RuleDescription::from).collect::<Vec<_>>())
}

#[wasm_bindgen]
pub fn redact() -> usize {
    reply_bytes(with_input(|input| crate::report::redact::redact(&input.text()).into_owned()).into_bytes())
}
