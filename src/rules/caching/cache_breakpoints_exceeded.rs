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
        let finding =
            report!(out, surplus, "this is the fifth of {count} cache breakpoints, and four are allowed").about("");
        // Those on `tools` and `system` serve every conversation, and the newest serves the next turn.
        let (_, older) = breakpoints.explicit.split_last().unwrap_or((&surplus, &[]));
        let is_in_message = |marker: &&Node| {
            marker.parent().and_then(Node::parent).and_then(Node::key).is_some_and(|key| key.is("content"))
        };
        let by_worth = older.iter().filter(is_in_message).chain(older.iter().filter(|marker| !is_in_message(marker)));
        let fix = finding.fix(Safe, "Remove the oldest breakpoints");
        by_worth.take(count - MOST).for_each(|&marker| _ = fix.remove(marker));
    }
}

examples! {
    fails: [
        request(json!({ "messages": [user(vec![super::cached("5m"); 5])] })),
        request(json!({ "cache_control": { "type": "ephemeral" }, "system": vec![super::cached("5m"); 4] })),
    ],
    passes: [request(json!({ "cache_control": { "type": "ephemeral" }, "system": vec![super::cached("5m"); 3] }))],
}
