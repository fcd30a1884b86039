//! The readers of text that is not data: shell words, server-sent events, error messages and secrets.
#![no_main]

use turnlint::{Options, check, explain::explain, report::redact::redact};
use turnlint_fuzz::assert_ranges_within;

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = (explain(text), redact(text));
    for opening in ["curl https://api.anthropic.com/v1/messages ", "event: ping\ndata: {\"type\":\"ping\"}\n\n"] {
        let text = [opening, text].concat();
        assert_ranges_within(&check(&text, &Options::default()).unwrap(), &text);
    }
});
