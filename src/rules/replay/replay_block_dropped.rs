use crate::rules::Finding;
use crate::rules::prelude::*;

rule! {
    code: "replay-block-dropped",
    level: Warning,
    summary: "A call, result or other block of a response is not sent back",
    why: "The model loses that work, and a paused turn starts it over. Usual cause: a client keeps only the block types \
          that it knows. What stands before a `fallback` or `compaction` block may be dropped.",
    help: "Append the response's `content` whole.",
    sources: [ServerTools],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for replay in &conversation.replays {
        let restore = |fault: &mut Finding| fault.restore_turn(conversation, replay);
        let unexplained: Vec<_> =
            replay.lost().filter(|lost| !super::attach_to_known_fault(out, lost, None, &restore)).collect();
        // Older turns are often trimmed on purpose.
        let is_plain_loss =
            replay.is_latest && !conversation.is_flattened(replay) && !super::has_fault_in(out, conversation, replay);
        if let Some(first) = unexplained.first().filter(|_| is_plain_loss) {
            let others = match unexplained.len() - 1 {
                0 => String::new(),
                count => format!(" and {count} more"),
            };
            report!(
                out,
                conversation.start_of(replay),
                "this turn is sent back without its `{}` block{others}",
                first.kind.tag()
            )
            .related_at(first.place.clone(), "the block that was dropped")
            .restore_turn(conversation, replay);
        }
    }
}

examples! {
    fails: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), search_call("srvtoolu_2"), search_result("srvtoolu_2")], [search_call("srvtoolu_1"), search_result("srvtoolu_1")])],
    passes: [replayed([search_call("srvtoolu_1"), search_result("srvtoolu_1"), text("At "), text("07:15.")], [search_call("srvtoolu_1"), search_result("srvtoolu_1"), text("At 07:15.")])],
}
