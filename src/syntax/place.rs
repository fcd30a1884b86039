//! Where something is in the input.

use serde::Serialize;

/// An owned location, which outlives the tree that it came from.
#[derive(Debug, Clone, Default)]
pub struct Place {
    pub pointer: String,
    /// Byte offsets into the piece of input being read.
    pub bytes: std::ops::Range<usize>,
    /// Filled in before that piece is let go.
    pub range: Option<Range>,
    /// Filled in with the range, if the options ask.
    pub excerpt: Vec<ExcerptLine>,
}

impl Place {
    pub fn new(pointer: String, bytes: std::ops::Range<usize>) -> Self {
        Self { pointer, bytes, range: None, excerpt: Vec::new() }
    }
}

/// `text.slice(start.offset, end.offset)` is the culprit.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Range {
    pub start: Position,
    pub end: Position,
}

/// Offsets and columns count UTF-16 units. Lines and columns start at 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Position {
    pub offset: u64,
    pub line: u64,
    pub column: u64,
}

impl Position {
    pub const START: Self = Self { offset: 0, line: 1, column: 1 };
}

/// One line of the input, cut around a span and with secrets masked. `…` stands for what was cut.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ExcerptLine {
    pub line: u64,
    pub before: String,
    /// The span's part of this line.
    pub marked: String,
    pub after: String,
}
