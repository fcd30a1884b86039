//! Two reused buffers carry inputs in and results out. Generated string glue would copy far more slowly.

use serde::Serialize;
use std::borrow::Cow;
use std::cell::RefCell;
use wasm_bindgen::prelude::*;

thread_local! {
    static INPUT: RefCell<Inbox> = const { RefCell::new(Inbox { bytes: Vec::new(), is_text: false }) };
    static OUTPUT: RefCell<Vec<u8>> = const { RefCell::new(Vec::new()) };
}

struct Inbox {
    bytes: Vec<u8>,
    is_text: bool,
}

/// What the caller passed. An object arrives as its JSON text.
#[derive(Clone, Copy)]
pub enum Input<'a> {
    Text(&'a str),
    Bytes(&'a [u8]),
}

impl<'a> Input<'a> {
    /// Bytes are decoded as a file's are.
    pub fn text(self) -> Cow<'a, str> {
        match self {
            Self::Text(text) => text.into(),
            Self::Bytes(bytes) => crate::formats::decode(bytes).text,
        }
    }

    pub fn bytes(self) -> &'a [u8] {
        match self {
            Self::Text(text) => text.as_bytes(),
            Self::Bytes(bytes) => bytes,
        }
    }
}

/// Makes room for `capacity` bytes of input, keeping those committed so far, and returns their address.
#[wasm_bindgen(js_name = reserveInput)]
pub fn reserve_input(capacity: usize) -> *mut u8 {
    INPUT.with_borrow_mut(|inbox| {
        inbox.bytes.reserve_exact(capacity.saturating_sub(inbox.bytes.len()));
        inbox.bytes.as_mut_ptr()
    })
}

/// Takes the first `length` reserved bytes as the input.
///
/// # Safety
///
/// The caller has written that many bytes, and they are UTF-8 if `is_text` is set.
#[wasm_bindgen(js_name = commitInput)]
pub unsafe fn commit_input(length: usize, is_text: bool) {
    INPUT.with_borrow_mut(|inbox| {
        assert!(length <= inbox.bytes.capacity());
        // SAFETY: in bounds by the assertion, and written by the caller.
        unsafe { inbox.bytes.set_len(length) };
        inbox.is_text = is_text;
    });
}

pub fn with_input<T>(read: impl FnOnce(Input<'_>) -> T) -> T {
    INPUT.with_borrow(|inbox| {
        read(match inbox.is_text {
            // SAFETY: promised to `commit_input`. `TextEncoder` writes nothing but UTF-8.
            true => Input::Text(unsafe { std::str::from_utf8_unchecked(&inbox.bytes) }),
            false => Input::Bytes(&inbox.bytes),
        })
    })
}

/// A result as plain JavaScript values.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}

/// Hands `bytes` over as the output buffer and returns their length, for `Engine.text` or `Engine.bytes`.
pub fn reply_bytes(bytes: Vec<u8>) -> usize {
    let length = bytes.len();
    OUTPUT.set(bytes);
    length
}

#[wasm_bindgen(js_name = outputAddress)]
pub fn output_address() -> *const u8 {
    OUTPUT.with_borrow(Vec::as_ptr)
}
