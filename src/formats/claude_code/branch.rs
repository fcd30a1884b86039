//! Finds the lines that the next request would be made of, in the order that it would send them.

use rustc_hash::FxHashMap;

use super::line::{Line, LineKind, Parent};

/// Lines are given by position.
#[derive(Default)]
pub struct Branch {
    /// The lines that are sent, and the damaged ones among them.
    pub lines: Vec<usize>,
    /// The last API error, unless a response has come since.
    pub verdict: Option<usize>,
    /// The first line of the chain, if its parent is not in the file.
    pub orphan: Option<usize>,
}

type Positions = FxHashMap<u64, usize>;

impl Branch {
    pub fn of(lines: &[Line]) -> Self {
        let links = Links::new(lines);
        let (chain, orphan) = links.chain();
        let is_from_api = |&at: &usize| matches!(lines[at].kind, LineKind::Response | LineKind::ApiError);
        let verdict = chain.iter().copied().rfind(is_from_api).filter(|&at| lines[at].kind == LineKind::ApiError);
        Self { lines: in_sending_order(lines, &with_siblings(&links, &chain)), verdict, orphan }
    }
}

struct Links<'a> {
    lines: &'a [Line],
    /// Of a line that was written twice, the later copy counts.
    by_uuid: Positions,
    /// A subagent's own file holds nothing but a side chain.
    follows_side_chain: bool,
}

impl<'a> Links<'a> {
    fn new(lines: &'a [Line]) -> Self {
        let mut by_uuid = Positions::default();
        for (at, line) in lines.iter().enumerate() {
            if let Some(uuid) = line.uuid {
                by_uuid.insert(uuid, at);
            }
        }
        let follows_side_chain = lines.iter().all(|line| line.is_side_chain || !line.kind.is_sent());
        Self { lines, by_uuid, follows_side_chain }
    }

    fn find(&self, uuid: u64) -> Option<usize> {
        self.by_uuid.get(&uuid).copied()
    }

    fn counts(&self, at: usize) -> bool {
        let line = &self.lines[at];
        let is_latest_copy = line.uuid.is_none_or(|uuid| self.find(uuid) == Some(at));
        is_latest_copy && (self.follows_side_chain || !line.is_side_chain) && line.kind != LineKind::Bookkeeping
    }

    fn before(&self, at: usize) -> Option<usize> {
        (0..at).rfind(|&earlier| self.counts(earlier))
    }

    /// From the last compaction, or the start, to the newest line; and its first line if that has lost its parent.
    fn chain(&self) -> (Vec<usize>, Option<usize>) {
        let preserved = self.preserved();
        let (mut chain, mut orphan) = (Vec::new(), None);
        let mut is_seen = vec![false; self.lines.len()];
        let mut next = self.before(self.lines.len());
        while let Some(mut at) = next {
            // What a compaction kept stands between the anchor and whatever follows that.
            if let Some([_, tail, _]) = preserved.filter(|&[head, _, anchor]| at == anchor && !is_seen[head]) {
                at = tail;
            }
            if std::mem::replace(&mut is_seen[at], true) || self.lines[at].kind == LineKind::CompactBoundary {
                break;
            }
            chain.push(at);
            next = match (preserved, self.lines[at].parent) {
                (Some([head, _, anchor]), _) if at == head => Some(anchor),
                (_, Parent::None) => None,
                (_, Parent::LineBefore) => self.before(at),
                (_, Parent::Uuid(uuid)) => {
                    let parent = self.find(uuid).or_else(|| self.damaged_before(at));
                    orphan = parent.is_none().then_some(at);
                    parent
                }
            };
        }
        chain.reverse();
        (chain, orphan)
    }

    /// A line that has lost its `uuid` is the likeliest parent of one whose parent is nowhere.
    fn damaged_before(&self, at: usize) -> Option<usize> {
        self.lines[..at].iter().rposition(|line| line.kind == LineKind::Damaged && line.uuid.is_none())
    }

    /// The head, tail and anchor of what the last compaction kept.
    fn preserved(&self) -> Option<[usize; 3]> {
        let is_boundary = |&at: &usize| self.lines[at].kind == LineKind::CompactBoundary && self.counts(at);
        let kept = self.lines[(0..self.lines.len()).rfind(is_boundary)?].preserved.as_ref()?;
        Some([self.find(kept.head)?, self.find(kept.tail)?, self.find(kept.anchor)?])
    }
}

/// Parallel calls and their results can hang off the chain. Each joins it after the chain's last line of its response.
fn with_siblings(links: &Links, chain: &[usize]) -> Vec<usize> {
    let lines = links.lines;
    let (mut last_of_response, mut answered, mut callers) = <(Positions, Positions, Positions)>::default();
    let mut is_on_chain = vec![false; lines.len()];
    for (step, &at) in chain.iter().enumerate() {
        is_on_chain[at] = true;
        match (lines[at].kind, lines[at].response) {
            (LineKind::Response, Some(response)) => _ = last_of_response.insert(response, step),
            (LineKind::Results, _) => lines[at].calls.iter().for_each(|&call| _ = answered.insert(call, step)),
            _ => {}
        }
    }

    let mut steps: Vec<_> = chain.iter().map(|&at| vec![at]).collect();
    for (at, line) in lines.iter().enumerate().filter(|&(at, _)| links.counts(at)) {
        let step = match (line.kind, line.calls.first()) {
            (LineKind::Response, _) => line.response.and_then(|response| last_of_response.get(&response)),
            (LineKind::Results, Some(call)) if !answered.contains_key(call) => callers.get(call),
            _ => None,
        };
        let Some(&step) = step else { continue };
        let known = if line.kind == LineKind::Response { &mut callers } else { &mut answered };
        line.calls.iter().for_each(|&call| _ = known.insert(call, step));
        if !is_on_chain[at] {
            steps[step].push(at);
        }
    }
    steps.concat()
}

/// One response is sent as one turn, and the results go first in the turn after it. But a prompt that came between a
/// server call and its result stays there and parts them.
fn in_sending_order(lines: &[Line], live: &[usize]) -> Vec<usize> {
    let mut sent = Vec::with_capacity(live.len());
    let mut round = Round::default();
    for &at in live {
        let line = &lines[at];
        match line.kind {
            LineKind::Response => {
                let is_parted = line.has_server_result && !round.prompts.is_empty();
                if line.response.is_none() || line.response != round.id || is_parted {
                    round.send(&mut sent);
                }
                round.id = line.response;
                round.add_response(at);
            }
            LineKind::Results => round.results.push(at),
            LineKind::Prompt => round.prompts.push(at),
            LineKind::Damaged => {
                round.response.push(at);
                round.send(&mut sent);
            }
            _ => {}
        }
    }
    round.send(&mut sent);
    sent
}

/// A response, and the user's turn after it.
#[derive(Default)]
struct Round {
    id: Option<u64>,
    response: Vec<usize>,
    results: Vec<usize>,
    prompts: Vec<usize>,
}

impl Round {
    /// Blocks are written as they arrive, so the file has them in their order.
    fn add_response(&mut self, at: usize) {
        self.response.insert(self.response.partition_point(|&earlier| earlier < at), at);
    }

    fn send(&mut self, sent: &mut Vec<usize>) {
        for part in [&mut self.response, &mut self.results, &mut self.prompts] {
            sent.append(part);
        }
    }
}
