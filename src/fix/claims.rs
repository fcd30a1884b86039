//! Keeps the fixes of one pass from touching the same text. A fix that loses is offered again in the next pass.

use std::ops::Range;

use super::edit::{Action, Edit, Frame};
use super::scene::Scene;

const FREE: u8 = 0;
/// Others may insert here too, but not take it away.
const SHARED: u8 = 1;
const TAKEN: u8 = 2;

/// A mark for each byte of the parts that may be edited.
pub(super) struct Claims([Vec<u8>; 2]);

impl Claims {
    pub fn new(scene: &Scene) -> Self {
        Self(scene.parts.map(|part| vec![FREE; part.map_or(0, |part| part.raw().len())]))
    }

    /// Claims what the edits need, unless any of it is spoken for.
    pub fn take(&mut self, scene: &Scene, edits: &[Edit]) -> bool {
        let needs: Vec<_> = edits.iter().filter_map(|edit| need_of(scene, edit)).collect();
        let is_free = needs.iter().all(|(part, span, wanted)| {
            self.0[*part][span.clone()].iter().all(|&mark| mark == FREE || mark == SHARED && *wanted == SHARED)
        });
        for (part, span, wanted) in needs.into_iter().filter(|_| is_free) {
            self.0[part][span].iter_mut().for_each(|mark| *mark = wanted.max(*mark));
        }
        is_free
    }
}

fn need_of(scene: &Scene, edit: &Edit) -> Option<(usize, Range<usize>, u8)> {
    let part = scene.parts.iter().position(|part| part.is_some_and(|part| part.contains(edit.target)))?;
    let (origin, span) = (scene.parts[part]?.span().start, edit.target.span());
    let (start, end) = (span.start - origin, span.end - origin);
    Some(match edit.action {
        // One new member at a time, or two fixes could add the same key.
        Action::Insert(_, Frame::Member(_), _) => (part, end - 1..end, TAKEN),
        Action::Rely | Action::Insert(..) => (part, start..start + 1, SHARED),
        _ => (part, start..end, TAKEN),
    })
}
