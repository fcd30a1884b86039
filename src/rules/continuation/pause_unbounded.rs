use crate::rules::prelude::*;

rule! {
    code: "pause-unbounded",
    level: Warning,
    summary: "One turn pauses again and again",
    why: "Each continuation sends the whole turn again and can pause again, so a loop with no cap can run up any cost. \
          The docs ask for a cap and name no figure; turnlint speaks up at the sixth pause.",
    help: "Cap the number of continuations, and set `max_uses` on the tools.",
    sources: [ServerTools],
    check: Conversation(check),
}

const TOLERATED: u32 = 5;

fn check(conversation: &Conversation, out: &mut Reporter) {
    if let Some(reason) =
        conversation.reply.and_then(|reply| reply.stop_reason).filter(|_| conversation.pauses() == TOLERATED + 1)
    {
        report!(out, reason, "this turn has now paused more than {TOLERATED} times in a row");
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn pausing(times: usize) -> Vec<serde_json::Value> {
    use crate::rules::examples::*;
    let step =
        |round: usize| vec![search_call(&format!("srvtoolu_{round}")), search_result(&format!("srvtoolu_{round}"))];
    let sent = |round: usize| chat([search_tool()], (0..round).map(|earlier| assistant(step(earlier))));
    (0..times).map(|round| exchange(sent(round), response(step(round), "pause_turn"))).collect()
}

examples! {
    fails: [pausing(6)],
    passes: [pausing(2)],
}
