//! Bindings only, a file per feature. `js/engine/engine.ts` is their one caller.
//!
//! An export reads its input with [`transfer::with_input`] and returns its result with [`transfer::to_js`].

mod assist;
pub mod check;
mod decode;
mod explain;
pub mod fix;
mod guard;
mod heap;
mod plan;
mod report;
pub mod settings;
mod spares;
mod timeline;
pub mod transfer;

use crate::report::redact::redact;
use wasm_bindgen::prelude::*;

/// Turns a panic into a JavaScript error, on which the caller drops this instance.
#[wasm_bindgen(js_name = throwOnPanic)]
pub fn throw_on_panic() {
    std::panic::set_hook(Box::new(|panic| {
        if cfg!(debug_assertions) {
            console_error_panic_hook::hook(panic);
        }
        wasm_bindgen::throw_str(&redact(&panic.to_string()));
    }));
}

/// A fault of the caller's, such as a bad option. Unlike any other error, it leaves the instance in use.
pub fn refusal(message: &str) -> JsValue {
    js_sys::TypeError::new(&redact(message)).into()
}
