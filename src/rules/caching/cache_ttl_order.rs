use super::Breakpoints;
use crate::rules::prelude::*;

rule! {
    code: "cache-ttl-order",
    level: Error,
    summary: "A one-hour cache breakpoint comes after a five-minute one",
    why: "The API reads tools, then system, then messages, and longer lifetimes must come first. The default is five \
          minutes. The request's own `cache_control` lands on the last block, and must agree with a marker there.",
    help: "Give the earlier breakpoints `ttl: \"1h\"` too, or drop it from the later one.",
    sources: [PromptCaching],
    api_errors: ["cache_control block must not come after a"],
    check: Elsewhere,
}

pub(super) fn check(breakpoints: &Breakpoints, out: &mut Reporter) {
    let is_long = |marker: Node| marker.str("ttl") == Some("1h");
    let is_short = |marker: Node| !marker.is_partial() && marker.get("ttl").is_none_or(|ttl| ttl.is("5m"));
    let mut all = breakpoints.explicit.iter().copied().chain(breakpoints.automatic);
    if let Some(short) = all.find(|&marker| is_short(marker))
        && let Some(long) = all.find(|&marker| is_long(marker))
    {
        report!(out, long, "this `1h` breakpoint comes after a `5m` one").related(short, "the `5m` breakpoint");
    } else if let Some((automatic, last)) = breakpoints.automatic.zip(breakpoints.last)
        && is_short(automatic)
        && is_long(last)
    {
        report!(out, automatic, "this `5m` breakpoint lands on a block that has a `1h` one")
            .related(last, "the block's own");
    }
}

examples! {
    fails: [
        request(json!({ "messages": [user([super::cached("1h")])], "system": [super::cached("5m")] })),
        request(json!({ "messages": [user([super::cached("1h")])], "cache_control": { "type": "ephemeral" } })),
    ],
    passes: [request(json!({ "messages": [user([super::cached("5m")])], "system": [super::cached("1h")] }))],
}
