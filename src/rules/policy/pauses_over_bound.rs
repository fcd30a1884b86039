use crate::conversation::Earlier;
use crate::rules::prelude::*;

rule! {
    code: "pauses-over-bound",
    level: Error,
    basis: Policy,
    summary: "A turn pauses more often than the plan allows",
    why: "The API sets no bound, so only the loop can stop. turnlint's policy holds it to `max_pause_turns`.",
    help: "Stop continuing once the turn has paused that many times.",
    sources: [ServerTools],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    let Some(bound) = policy.plan.setting(&["continuation", "max_pause_turns"]).and_then(Node::as_integer) else {
        return;
    };
    let is_over = |pauses: u32| i64::from(pauses) > bound;
    let pauses = conversation.pauses();
    let place = match conversation.reply {
        Some(reply) => reply.stop_reason.filter(|_| pauses > 0 && is_over(pauses) && !is_over(pauses - 1)),
        // A request that is about to be sent.
        None => conversation.paused_turn().filter(|earlier| is_over(earlier.pauses)).and(conversation.body.messages),
    };
    if let Some(place) = place {
        report!(out, place, "this turn has more pauses in a row than the {bound} that the plan allows");
    }
}

impl Conversation<'_> {
    /// The paused response that this request continues.
    pub(super) fn paused_turn(&self) -> Option<&Earlier> {
        let last_speaker = self.sent_turns().iter().rfind(|turn| turn.role != Role::System);
        let goes_on = last_speaker.is_none_or(|turn| turn.role == Role::Assistant);
        self.earlier.filter(|earlier| goes_on && earlier.stop_reason == Some("pause_turn"))
    }
}

examples! {
    fails: [
        governed(
            json!({ "continuation": { "max_pause_turns": 1 } }),
            [
                exchange(declaring([search_tool()]), response([search_call("srvtoolu_1")], "pause_turn")),
                exchange(
                    chat([search_tool()], [assistant([search_call("srvtoolu_1")])]),
                    response([search_result("srvtoolu_1"), search_call("srvtoolu_2")], "pause_turn"),
                ),
            ],
        ),
    ],
    passes: [
        governed(
            json!({ "continuation": { "max_pause_turns": 2 } }),
            [
                exchange(declaring([search_tool()]), response([search_call("srvtoolu_1")], "pause_turn")),
                exchange(
                    chat([search_tool()], [assistant([search_call("srvtoolu_1")])]),
                    response([search_result("srvtoolu_1"), search_call("srvtoolu_2")], "pause_turn"),
                ),
            ],
        ),
    ],
}
