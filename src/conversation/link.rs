//! Links a request's assistant turns to the responses that they send back. A file may hold retries and several
//! conversations, so the link is by content, never by adjacency.

use rustc_hash::FxHashMap;

use super::{Conversation, Earlier, Fingerprint, History, Replay, Returned, Role};
use crate::catalog::BlockKind;
use crate::syntax::{digest_pair, digest_text};

impl History {
    pub(super) fn link<'a>(&'a self, conversation: &mut Conversation<'a>) {
        if self.responses.is_empty() || !conversation.is_whole_request() {
            return;
        }
        if conversation.continues_thread() {
            let id = conversation.body.thread.and_then(|thread| thread.str("previous_message_id")).map(digest_text);
            conversation.earlier = self.responses.iter().rfind(|earlier| id.is_some() && earlier.id == id);
            conversation.thread_rival = self.responses.iter().rfind(|rival| id.is_some() && rival.previous_id == id);
            return;
        }
        let prints: Vec<_> = conversation.sent_blocks().iter().map(Fingerprint::of).collect();
        let latest = conversation.sent_turns().iter().rposition(|turn| turn.role == Role::Assistant);
        for (turn, best) in self.best_matches(conversation, &prints).into_iter().enumerate() {
            // What a turn with holes lacks may only be out of sight.
            let Some(best) = best.filter(|_| !conversation.turns[turn].has_holes) else { continue };
            let mut responses: Vec<_> =
                std::iter::successors(Some(best), |earlier| self.continued_by(earlier)).collect();
            responses.reverse();
            let blocks = &conversation.turns[turn].blocks;
            let pairs = align(&responses, &prints, blocks.start as usize..blocks.end as usize);
            let is_latest = latest == Some(turn);
            conversation.earlier = is_latest.then_some(best);
            conversation.replays.push(Replay { turn: turn as u32, responses, pairs, is_latest });
        }
    }

    fn continued_by(&self, later: &Earlier) -> Option<&Earlier> {
        let position = self.responses.binary_search_by_key(&later.continues?, |earlier| earlier.ordinal);
        self.responses.get(position.ok()?)
    }

    /// For each turn, the response that it most resembles. One that answered the same user turns wins over one that
    /// only shares an id with it, since fixtures reuse ids.
    fn best_matches(&self, conversation: &Conversation, prints: &[Fingerprint]) -> Vec<Option<&Earlier>> {
        let turns = conversation.sent_turns();
        let mut turn_by_key = FxHashMap::default();
        for (position, (turn, prefix)) in turns.iter().zip(conversation.user_prefixes()).enumerate() {
            if turn.role == Role::Assistant {
                turn_by_key.entry(prefix).or_insert(position);
                for print in &prints[turn.blocks.start as usize..turn.blocks.end as usize] {
                    turn_by_key.insert(print.identity, position);
                    turn_by_key.insert(digest_pair(position as u64, print.identity), position);
                    turn_by_key.insert(digest_pair(position as u64, print.content), position);
                }
            }
        }
        let likeness = |earlier: &Earlier, turn: usize| -> usize {
            let holds = |digest| usize::from(turn_by_key.contains_key(&digest_pair(turn as u64, digest)));
            let of_block = |block: &Returned| {
                2 * holds(block.print.identity) + holds(block.print.content) * usize::from(block.id.is_some())
            };
            let mut texts = conversation.blocks_in(&turns[turn]).iter().filter_map(|block| block.text()?.as_str());
            match earlier.blocks.iter().map(of_block).sum() {
                0 => usize::from(!earlier.probe.is_empty() && texts.any(|text| text.contains(&earlier.probe))),
                shared => shared,
            }
        };

        let mut best = vec![None; turns.len()];
        let mut scores = vec![(false, 0); turns.len()];
        for earlier in &self.responses {
            let by_prefix = turn_by_key.get(&earlier.user_prefix);
            let named = earlier.blocks.iter().filter(|block| block.id.is_some() || block.kind == BlockKind::Thinking);
            let by_name = || named.map(|block| turn_by_key.get(&block.print.identity)).find(Option::is_some).flatten();
            let Some(&turn) = by_prefix.or_else(by_name).filter(|&&turn| likeness(earlier, turn) > 0) else { continue };
            let chain = std::iter::successors(Some(earlier), |later| self.continued_by(later));
            let score = (by_prefix.is_some(), chain.map(|part| likeness(part, turn)).sum());
            if score >= scores[turn] {
                (best[turn], scores[turn]) = (Some(earlier), score);
            }
        }
        best
    }
}

/// Finds each returned block among those sent: by what names it, or else by its content.
fn align<'a>(
    responses: &[&'a Earlier],
    prints: &[Fingerprint],
    sent: std::ops::Range<usize>,
) -> Vec<(&'a Returned, Option<usize>)> {
    let mut pairs: Vec<_> = responses.iter().flat_map(|earlier| &earlier.blocks).map(|block| (block, None)).collect();
    let mut is_taken = vec![false; sent.len()];
    let keys: [fn(&Fingerprint) -> u64; 2] = [|print| print.identity, |print| print.content];
    for key in keys {
        // Blocks with one key form a list in the order sent, so that equal blocks pair off in order.
        let mut first = FxHashMap::default();
        let mut next = vec![None; sent.len()];
        for position in sent.clone().rev().filter(|position| !is_taken[position - sent.start]) {
            next[position - sent.start] = first.insert(key(&prints[position]), position);
        }
        for (returned, found) in pairs.iter_mut().filter(|(_, found)| found.is_none()) {
            *found = first.remove(&key(&returned.print));
            if let Some(position) = *found {
                is_taken[position - sent.start] = true;
                first.extend(next[position - sent.start].map(|next| (key(&returned.print), next)));
            }
        }
    }
    pairs
}
