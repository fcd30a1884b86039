//! A guard has an instance of the WebAssembly to itself.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::refusal;
use super::settings::with_options;
use super::transfer::{reply_bytes, to_js, with_input};
use crate::guard::{self, Guard, Mode, Route};

thread_local! {
    static GUARD: RefCell<Option<Guard>> = const { RefCell::new(None) };
    /// The JSON of the exchange to judge next.
    static EXCHANGE: RefCell<String> = const { RefCell::new(String::new()) };
}

#[wasm_bindgen(js_name = startGuard)]
pub fn start_guard(mode: &str, with_unsafe: bool) -> Result<(), JsValue> {
    let mode = match mode {
        "warn" => Mode::Warn,
        "block" => Mode::Block,
        "repair" => Mode::Repair { with_unsafe },
        _ => return Err(refusal("the guard's modes are warn, block and repair")),
    };
    GUARD.set(Some(with_options(|options| Guard::new(options, mode)).map_err(|message| refusal(&message))?));
    Ok(())
}

/// Takes the input as a URL. Returns whether to check the request, or the name of a barred endpoint.
#[wasm_bindgen(js_name = guardRoute)]
pub fn guard_route(method: &str, has_version_header: bool) -> Result<JsValue, JsValue> {
    with_guard(&mut |guard| match with_input(|url| guard.route(method, &url.text(), has_version_header)) {
        Route::Barred(endpoint) => to_js(&endpoint),
        route => to_js(&(route == Route::Checked)),
    })
}

/// Adds the input to the exchange: JSON as it stands, or a body.
#[wasm_bindgen(js_name = guardWrite)]
pub fn guard_write(is_body: bool) {
    EXCHANGE.with_borrow_mut(|exchange| {
        with_input(
            |input| if is_body { guard::write_body(&input.text(), exchange) } else { exchange.push_str(&input.text()) },
        )
    });
}

#[wasm_bindgen(js_name = guardRequest)]
pub fn guard_request(is_signed: bool) -> Result<JsValue, JsValue> {
    with_guard(&mut |guard| to_js(&guard.before(&EXCHANGE.take(), is_signed)))
}

#[wasm_bindgen(js_name = guardResponse)]
pub fn guard_response(was_given_up: bool) -> Result<JsValue, JsValue> {
    with_guard(&mut |guard| to_js(&guard.after(&EXCHANGE.take(), was_given_up)))
}

#[wasm_bindgen(js_name = guardRecording)]
pub fn guard_recording() -> usize {
    reply_bytes(with_input(|input| guard::recording(&input.text())).into_bytes())
}

fn with_guard(call: &mut dyn FnMut(&mut Guard) -> Result<JsValue, JsValue>) -> Result<JsValue, JsValue> {
    GUARD.with_borrow_mut(|guard| {
        let guard = guard.as_mut().ok_or_else(|| refusal("no guard was started"))?;
        call(guard)
    })
}
