//! The conversations in an input, as an outline: turns, blocks, and each call with its result and state.

mod drawing;
mod folding;
mod label;

use serde::Serialize;

use crate::engine::MAX_DOCUMENT_BYTES;
use crate::formats;
use crate::report::{Locator, Position, Range};
use crate::syntax::{Buffer, Place};

/// The conversations in one input, in the order in which they begin.
#[derive(Default, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Timeline {
    pub conversations: Vec<TimelineConversation>,
}

/// A conversation as its latest request has it, then the reply. History that requests repeat is shown once.
#[derive(Default, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TimelineConversation {
    pub model: Option<String>,
    /// How many exchanges were folded into it.
    pub exchanges: usize,
    pub turns: Vec<TimelineTurn>,
    pub calls: Vec<TimelineCall>,
    /// The error that the API answered the latest request with.
    pub error: Option<TimelineBlock>,
}

/// Neighbouring messages of one role, or a reply.
#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TimelineTurn {
    /// `user`, `assistant`, `system` or `unknown`.
    pub role: &'static str,
    /// One for each response that the input shows of this turn: a turn that paused has several.
    pub stop_reasons: Vec<String>,
    pub place: TimelinePlace,
    pub blocks: Vec<TimelineBlock>,
}

#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TimelineBlock {
    #[serde(rename = "type")]
    pub tag: String,
    /// The start of what it says, on one line and redacted.
    pub label: String,
    pub place: TimelinePlace,
    /// The position in `calls` of the call that it makes or answers.
    pub call: Option<usize>,
    /// For a result that is out of place, what is wrong: `late`, `repeat`, `orphan` or `not-the-clients`.
    pub misfit: Option<&'static str>,
}

#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TimelineCall {
    pub id: String,
    pub name: String,
    /// Whether the API runs it.
    pub server: bool,
    pub state: TimelineState,
    pub at: TimelineIndex,
    /// Its first result.
    pub result: Option<TimelineIndex>,
    /// The position in `calls` of the code run that made it.
    pub parent: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(rename_all = "lowercase")]
pub enum TimelineState {
    Complete,
    /// Answered with an error.
    Failed,
    /// Its result can yet come.
    Pending,
    /// The conversation went on without its result.
    Abandoned,
    /// The input does not show what became of it.
    Unknown,
}

/// A block, as `turns[turn].blocks[block]`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TimelineIndex {
    pub turn: usize,
    pub block: usize,
}

/// Where it was first sent as it now stands or, if it never was, where it was returned.
#[derive(Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct TimelinePlace {
    pub pointer: String,
    /// Null for object input, which has no text.
    pub range: Option<Range>,
    #[serde(skip)]
    bytes: std::ops::Range<usize>,
}

impl From<Place> for TimelinePlace {
    fn from(place: Place) -> Self {
        Self { pointer: place.pointer, range: None, bytes: place.bytes }
    }
}

/// Reads any form that `check` reads. What cannot be read has no conversations; `check` says why.
pub fn timeline(text: &str, with_ranges: bool) -> Timeline {
    if text.len() > MAX_DOCUMENT_BYTES {
        return Timeline::default();
    }
    let unmarked = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut folder = folding::Folder::default();
    formats::read(&Buffer::input(unmarked), &mut folder);
    let mut timeline = Timeline { conversations: folder.into_conversations() };
    if with_ranges {
        let origin = Position { offset: u64::from(unmarked.len() < text.len()), ..Position::START };
        timeline.locate(&mut Locator::new(unmarked, origin));
    }
    timeline
}

impl Timeline {
    fn locate(&mut self, locator: &mut Locator) {
        let mut locate = |place: &mut TimelinePlace| {
            let (start, end) = (locator.position(place.bytes.start), locator.position(place.bytes.end));
            place.range = Some(Range { start, end });
        };
        for conversation in &mut self.conversations {
            for turn in &mut conversation.turns {
                locate(&mut turn.place);
                turn.blocks.iter_mut().for_each(|block| locate(&mut block.place));
            }
            conversation.error.iter_mut().for_each(|error| locate(&mut error.place));
        }
    }
}
