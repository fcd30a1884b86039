use crate::conversation::{Fingerprint, Replay, Returned};
use crate::rules::prelude::*;

rule! {
    code: "thinking-modified",
    level: Error,
    summary: "The thinking of the latest assistant turn is not sent back as it came",
    why: "The API refuses thinking that was edited, reordered or partly dropped, or whose neighbours no longer stand \
          between its blocks. Dropping all of it is accepted. Usual causes: blocks stored by type, or a filter on \
          `thinking` that misses `redacted_thinking`.",
    help: "Send the response's content back exactly as it came, in order.",
    sources: [Errors, Thinking, Fallback],
    api_errors: ["blocks in the latest assistant message cannot be modified", "Invalid `signature` in `thinking` block",
        "Invalid `data` in `redacted_thinking` block"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(replay) = conversation.replays.last().filter(|replay| replay.is_latest) else { return };
    let Some((returned, position, change)) = first_change(conversation, replay) else { return };
    let sent = &conversation.blocks[position];
    if !super::attach_to_known_fault(out, returned, Some(sent), &|fault| fault.restore_turn(conversation, replay)) {
        report!(out, sent.node, "{change}")
            .related_at(returned.place.clone(), "as the API returned it")
            .restore_turn(conversation, replay);
    }
}

/// The returned block at fault, the sent block to point at, and what happened.
fn first_change<'a>(conversation: &Conversation, replay: &Replay<'a>) -> Option<(&'a Returned, usize, &'static str)> {
    let kept = replay.pairs.iter().find_map(|&(returned, sent)| sent.filter(|_| returned.kind.is_thinking()))?;
    let required = replay.droppable();
    let (mut previous, mut between) = (None, Vec::new());
    for (order, &(returned, sent)) in replay.pairs.iter().enumerate() {
        if !returned.kind.is_thinking() {
            between.extend((!returned.print.is_blank).then_some(sent));
            continue;
        }
        let Some(position) = sent else {
            if order >= required {
                return Some((
                    returned,
                    kept,
                    "another thinking block of this turn was dropped, while this one was kept",
                ));
            }
            continue;
        };
        let print = Fingerprint::of(&conversation.blocks[position]);
        let is_out_of_place = |previous: usize| {
            let has_left = |sent: &Option<usize>| sent.is_some_and(|sent| sent < previous || sent > position);
            previous > position || between.iter().any(has_left) || !between.is_empty() && previous + 1 == position
        };
        if print.identity != returned.print.identity {
            return Some((returned, position, "this thinking block's signature is not the one that the API returned"));
        } else if print.content != returned.print.content && !returned.print.is_blank {
            return Some((returned, position, "this thinking block's text was edited"));
        } else if previous.is_some_and(is_out_of_place) {
            return Some((
                returned,
                position,
                "this thinking block no longer stands where it did among the turn's blocks",
            ));
        }
        previous = Some(position);
        between.clear();
    }
    None
}

examples! {
    fails: [
        replayed([thinking("a"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), thinking("b"), text("At 07:15.")], [thinking("a"), thinking("b"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), text("At 07:15.")]),
        replayed([thinking("a"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), thinking("b"), text("At 07:15.")], [thinking("a"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), text("At 07:15.")]),
        replayed([thinking("a"), text("At 07:15.")], [with(thinking("a"), json!({ "thinking": "Shorter." })), text("At 07:15.")]),
    ],
    passes: [
        replayed([thinking("a"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), thinking("b"), text("At 07:15.")], [thinking("a"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), thinking("b"), text("At 07:15.")]),
        replayed([thinking("a"), search_call("srvtoolu_1"), search_result("srvtoolu_1"), thinking("b")], [search_call("srvtoolu_1"), search_result("srvtoolu_1")]),
    ],
}
