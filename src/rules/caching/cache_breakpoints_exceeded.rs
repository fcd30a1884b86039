use super::Breakpoints;
use crate::rules::prelude::*;

rule! {
    code: "cache-breakpoints-exceeded",
    level: Error,
    summary: "A request has more than four cache breakpoints",
    why: "Tools, system and messages share the four, and the request's own `cache_control` takes one. A loop that \
          marks each new message and never unmarks the old ones fails after a few turns.",
    help: "Remove `cache_control` from older messages. A later breakpoint covers all that stands before it.",
    sources: [PromptCaching],
    api_errors: ["A maximum of 4 blocks with cache_control may be provided"],
    check: Elsewhere,
}

const MOST: usize = 4;

pub(super) fn check(breakpoints: &Breakpoints, out: &mut Reporter) {
    // On a block that has a marker already, the request's own adds none.
    let automatic = breakpoints.automatic.filter(|_| breakpoints.last.is_none());
    let mut all = breakpoints.explicit.iter().copied().chain(automatic);
    let count = all.clone().count();
    if let Some(surplus) = all.nth(MOST) {
        report!(out, surplus, "this is the fifth of {count} cache breakpoints, and four are allowed").about("");
    }
}

examples! {
    fails: [
        request(json!({ "messages": [user(vec![super::cached("5m"); 5])] })),
        request(json!({ "cache_control": { "type": "ephemeral" }, "system": vec![super::cached("5m"); 4] })),
    ],
    passes: [request(json!({ "cache_control": { "type": "ephemeral" }, "system": vec![super::cached("5m"); 3] }))],
}
