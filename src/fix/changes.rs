//! Adds up the splices of every pass into changes against the text as it was given.

use std::ops::Range;

use super::splice::Splice;

/// A span of the first text, and the span of the latest that stands in its place.
pub(super) struct Change {
    pub old: Range<usize>,
    pub new: Range<usize>,
}

/// The changes after one more pass, whose splices are in order.
pub(super) fn compose(earlier: &[Change], splices: &[Splice]) -> Vec<Change> {
    let (mut earlier, mut splices) = (earlier.iter().peekable(), splices.iter().peekable());
    let mut changes = Vec::new();
    // The latest offsets known to match: in the first text, and before and after this pass.
    let (mut back, mut forth) = ((0, 0), (0, 0));
    loop {
        let starts = [earlier.peek().map(|change| change.new.start), splices.peek().map(|splice| splice.span.start)];
        let Some(start) = starts.into_iter().flatten().min() else { return changes };
        let across = |offset: usize, (from, to): (usize, usize)| offset - from + to;
        let (old_start, new_start, mut end) = (across(start, back), across(start, forth), start);
        loop {
            if let Some(change) = earlier.next_if(|change| change.new.start <= end) {
                back = (change.new.end, change.old.end);
            } else if let Some(splice) = splices.next_if(|splice| splice.span.start <= end) {
                forth = (splice.span.end, across(splice.span.start, forth) + splice.text.len());
            } else {
                break;
            }
            end = end.max(back.0).max(forth.0);
        }
        changes.push(Change { old: old_start..across(end, back), new: new_start..across(end, forth) });
    }
}
