//! The options in force, which stay until the caller's change.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::refusal;
use super::transfer::{to_js, with_input};
use crate::{Options, Session, config};

thread_local! {
    static OPTIONS: RefCell<Options> = RefCell::default();
}

/// Takes the input as the JSON of the options.
#[wasm_bindgen]
pub fn configure(without_ranges: bool) -> Result<(), JsValue> {
    let options = with_input(|input| config::parse_options(&input.text())).map_err(|message| refusal(&message))?;
    OPTIONS.set(Options { without_ranges, ..options });
    Ok(())
}

pub fn with_options<T>(read: impl FnOnce(&Options) -> T) -> T {
    OPTIONS.with_borrow(read)
}

pub fn new_session() -> Result<Session, JsValue> {
    with_options(Session::new).map_err(|message| refusal(&message))
}

/// Takes the input as a turnlint.json.
#[wasm_bindgen(js_name = parseConfig)]
pub fn parse_config() -> Result<JsValue, JsValue> {
    let config = with_input(|input| config::parse_config(&input.text())).map_err(|message| refusal(&message))?;
    to_js(&config)
}
