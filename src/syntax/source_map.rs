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

impl Piece {
    /// Whether this piece, which begins at `start`, and the next correspond to one stretch of source byte for byte.
    fn goes_on_with(&self, start: usize, length: usize, source: &Range<u32>) -> bool {
        self.source.end == source.start && source.len() == length && self.source.len() == self.end as usize - start
    }
}

impl SourceMap {
    /// Records that the next `length` bytes of derived text came from `source`.
    pub fn push(&mut self, length: usize, source: Range<usize>) {
        if length == 0 {
            return;
        }
        let (count, source) = (self.pieces.len(), source.start as u32..source.end as u32);
        let (last_start, end) = (self.start_of(count.saturating_sub(1)), (self.start_of(count) + length) as u32);
        match self.pieces.last_mut() {
            Some(last) if last.goes_on_with(last_start, length, &source) => {
                (last.end, last.source.end) = (end, source.end)
            }
            _ => self.pieces.push(Piece { end, source }),
        }
    }

    /// Forgets the derived text after its first `length` bytes.
    pub fn truncate(&mut self, length: usize) {
        while self.start_of(self.pieces.len()) > length {
            let (Some(last), start) = (self.pieces.pop(), self.start_of(self.pieces.len())) else { return };
            let (kept, source) = (length.saturating_sub(start), last.source.start as usize);
            self.push(kept, source..source + kept);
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
