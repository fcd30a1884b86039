//! The options in force, which stay until the caller's change.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;

use super::refusal;
use super::transfer::{to_js, with_input};
use crate::{Options, Settings, config};

thread_local! {
    static OPTIONS: RefCell<Options> = RefCell::default();
    static SETTINGS: RefCell<Rc<Settings>> = RefCell::default();
}

/// Takes the input as the JSON of the options.
#[wasm_bindgen]
pub fn configure(without_ranges: bool) -> Result<(), JsValue> {
    let options = with_input(|input| config::parse_options(&input.text())).map_err(|message| refusal(&message))?;
    let options = Options { without_ranges, ..options };
    SETTINGS.set(Settings::new(&options).map_err(|message| refusal(&message))?);
    OPTIONS.set(options);
    Ok(())
}

pub fn with_options<T>(read: impl FnOnce(&Options) -> T) -> T {
    OPTIONS.with_borrow(read)
}

pub fn settings() -> Rc<Settings> {
    SETTINGS.with_borrow(Rc::clone)
}

/// Takes the input as a turnlint.json.
#[wasm_bindgen(js_name = parseConfig)]
pub fn parse_config() -> Result<JsValue, JsValue> {
    let config = with_input(|input| config::parse_config(&input.text())).map_err(|message| refusal(&message))?;
    to_js(&config)
}
