//! Puts back what an earlier response of the same input shows was lost.

use rustc_hash::FxHashMap;

use super::Fix;
use crate::catalog::BlockKind;
use crate::conversation::{Block, Conversation, Earlier, Fingerprint, Fit, Replay, Returned};
use crate::report::Grade;
use crate::rules::Finding;

const CALL_SENT: usize = 1;
const RESULT_SENT: usize = 2;
const CALL_RETURNED: usize = 4;
const RESULT_RETURNED: usize = 8;

impl Finding {
    /// Offers the returned block in place of the one sent.
    pub fn restore_block(&mut self, returned: &Returned, sent: &Block) {
        let mut fix = Fix::restoring("Restore the block as the API returned it");
        if let Some(json) = fix.version_of(returned, sent) {
            fix.replace(sent.node, &json);
            self.fix = Some(fix);
        }
    }

    /// Offers to give a turn the blocks that were returned for it, in their order.
    pub fn restore_turn(&mut self, conversation: &Conversation, replay: &Replay) {
        let mut fix = Fix::restoring("Restore the turn as the API returned it");
        if fix.restore(conversation, replay).is_some() && !fix.edits.is_empty() {
            self.fix = Some(fix);
        }
    }

    pub fn restore_container(&mut self, conversation: &Conversation, earlier: &Earlier) {
        let Some(body) = conversation.body.node else { return };
        let fix = self.fix(Grade::Safe, "Send the id of the container that the API returned");
        match conversation.body.container.filter(|container| container.is_object()) {
            Some(container) => fix.set(container, "id", &earlier.container_json),
            None => fix.set(body, "container", &earlier.container_json),
        };
    }
}

impl Fix {
    fn restoring(title: &'static str) -> Self {
        Self { restores: true, ..Self::new(Grade::Safe, title) }
    }

    /// None if a block's text is no longer at hand.
    fn restore(&mut self, conversation: &Conversation, replay: &Replay) -> Option<()> {
        let turn = &conversation.turns[replay.turn as usize];
        let blocks = conversation.blocks_in(turn);
        let is_wanted = wanted_back(conversation, replay);
        let (mut anchor, mut is_paired) = (None, vec![false; blocks.len()]);
        let (mut restores_text, droppable) = (false, replay.droppable());
        for (order, &(returned, sent)) in replay.pairs.iter().enumerate() {
            let json = match sent {
                Some(position) => {
                    let block = &conversation.blocks[position];
                    is_paired[position - turn.blocks.start as usize] = true;
                    self.drop_clients_result(conversation, returned, block);
                    let json = if differs(returned, block) { Some(self.version_of(returned, block)?) } else { None };
                    if anchor < Some(position) && !(json.is_some() && block.node.is_string()) {
                        anchor = Some(position);
                        json.iter().for_each(|json| _ = self.replace(block.node, json));
                        continue;
                    }
                    let own = self.lift(block.node);
                    json.unwrap_or(own)
                }
                None if order >= droppable && is_wanted(returned) => {
                    self.grade = Grade::Unsafe;
                    restores_text |= returned.kind == BlockKind::Text;
                    returned.json.as_deref()?.to_owned()
                }
                None => continue,
            };
            match anchor {
                Some(anchor) => self.insert_after(conversation.blocks[anchor].node, &json),
                None => self.insert_before(blocks.first()?.node, &json),
            };
        }
        // The text that the returned blocks had been joined into.
        for (block, _) in
            blocks.iter().zip(is_paired).filter(|(it, is_paired)| !is_paired && it.kind == BlockKind::Text)
        {
            if restores_text {
                self.remove(block.node);
            }
        }
        Some(())
    }

    /// The returned block, with the cache breakpoint of the one sent.
    fn version_of(&mut self, returned: &Returned, sent: &Block) -> Option<String> {
        if Fingerprint::of(sent).content != returned.print.content {
            self.grade = Grade::Unsafe;
        }
        let json = returned.json.as_deref()?;
        Some(match sent.node.get("cache_control").zip(json.strip_prefix('{')) {
            Some((breakpoint, members)) => [r#"{"cache_control":"#, breakpoint.raw(), ",", members].concat(),
            None => json.to_owned(),
        })
    }

    /// A server call that was sent back as a client's has a client's result too.
    fn drop_clients_result(&mut self, conversation: &Conversation, returned: &Returned, sent: &Block) {
        let is_disguised = sent.kind == BlockKind::ToolUse && returned.kind != BlockKind::ToolUse;
        let next = conversation.sent_turns().get(sent.turn as usize + 1).filter(|_| is_disguised);
        let blocks = next.map_or(&[][..], |next| conversation.blocks_in(next));
        if let Some(result) = blocks.iter().find(|block| block.node.str("tool_use_id") == sent.node.str("id")) {
            self.remove(result.node).grade = Grade::Unsafe;
        }
    }
}

fn differs(returned: &Returned, sent: &Block) -> bool {
    let parts =
        |print: Fingerprint| (print.identity, print.content, print.opaque, print.has_citations, print.from_code);
    returned.kind != sent.kind || parts(Fingerprint::of(sent)) != parts(returned.print)
}

/// Tells the lost blocks that can come back without leaving half a pair, or thinking that was dropped on purpose.
fn wanted_back<'a>(conversation: &'a Conversation, replay: &'a Replay) -> impl Fn(&Returned) -> bool + 'a {
    let keeps_thinking = replay.pairs.iter().any(|(returned, sent)| returned.kind.is_thinking() && sent.is_some());
    let mut halves: FxHashMap<&str, usize> = FxHashMap::default();
    let calls = conversation.calls.iter().filter(|call| !call.block.in_reply).map(|call| (call.id, CALL_SENT));
    let answers = conversation.answers.iter().filter(|it| !it.block.in_reply && it.fit != Fit::NotTheClients);
    let returned = replay.pairs.iter().filter_map(|(block, _)| {
        Some((block.id.as_deref()?, if block.kind.is_server_result() { RESULT_RETURNED } else { CALL_RETURNED }))
    });
    for (id, half) in calls.chain(answers.map(|answer| (answer.id, RESULT_SENT))).chain(returned) {
        *halves.entry(id).or_default() |= half;
    }
    move |block| match block.id.as_deref().and_then(|id| halves.get(id)) {
        Some(has) if block.kind.is_server_result() => has & RESULT_SENT == 0 && has & (CALL_SENT | CALL_RETURNED) != 0,
        Some(has) => has & CALL_SENT == 0 && has & (RESULT_SENT | RESULT_RETURNED) != 0,
        None if block.kind.is_thinking() => keeps_thinking,
        None => !block.print.is_blank,
    }
}
