//! Maps offsets in a derived text back to the text that it was made from.

use std::ops::Range;

#[derive(Default)]
pub struct SourceMap {
    pieces: Vec<Piece>,
}

/// Derived text up to `end` came from `source`. Where both have one length, they correspond byte for byte.
struct Piece {
    end: u32,
    source: Range<u32>,
}

impl SourceMap {
    /// Records that the next `length` bytes of derived text came from `source`.
    pub fn push(&mut self, length: usize, source: Range<usize>) {
        if length > 0 {
            let end = self.start_of(self.pieces.len()) + length;
            self.pieces.push(Piece { end: end as u32, source: source.start as u32..source.end as u32 });
        }
    }

    pub fn source_of(&self, span: Range<usize>) -> Range<usize> {
        let Some(last) = self.pieces.len().checked_sub(1) else { return 0..0 };
        let holding = |offset: usize| self.pieces.partition_point(|piece| piece.end as usize <= offset).min(last);
        let start = self.narrow(holding(span.start), &span).start;
        let end = self.narrow(holding(span.end.saturating_sub(1)), &span).end;
        start..end.max(start)
    }

    fn start_of(&self, piece: usize) -> usize {
        piece.checked_sub(1).map_or(0, |before| self.pieces[before].end as usize)
    }

    /// As much of one piece's source as `span` is known to cover.
    fn narrow(&self, index: usize, span: &Range<usize>) -> Range<usize> {
        let piece = &self.pieces[index];
        let (start, end) = (self.start_of(index), piece.end as usize);
        let source = piece.source.start as usize..piece.source.end as usize;
        if source.len() != end - start {
            return source;
        }
        let shift = |offset: usize| source.start + offset.clamp(start, end) - start;
        shift(span.start)..shift(span.end)
    }
}
