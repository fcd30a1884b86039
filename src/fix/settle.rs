//! Fixes and checks again until nothing changes.

use std::borrow::Cow;
use std::rc::Rc;

use super::changes::{Change, compose};
use super::{FixOptions, FixOutcome, Fixed, Fixer, TextEdit, Unfixed, UnfixedReason, splice};
use crate::engine::{Carried, Session, Settings};
use crate::formats::{Decoded, decode};
use crate::report::{Grade, Issue, Locator, Position, Range, Report, Severity};

/// A pass makes every fix that overlaps no other, so this bounds how deep faults may lie under each other.
const MAX_PASSES: usize = 16;

const MARK: &str = "\u{feff}";

/// Fixes one whole input.
pub fn fix(text: &str, settings: &Rc<Settings>, wanted: &FixOptions) -> Fixed<String> {
    settle(text, settings, wanted, None)
}

/// Like [`fix`]. The output has the encoding of the input.
pub fn fix_bytes(bytes: &[u8], settings: &Rc<Settings>, wanted: &FixOptions) -> Fixed<Vec<u8>> {
    let Decoded { text, problem } = decode(bytes);
    let Some(encode) = encoder_like(bytes, &text).filter(|_| problem.is_none()) else {
        let mut report = Session::new(settings).check_bytes(bytes);
        for issue in report.issues.iter_mut().filter(|issue| issue.fix.is_some()) {
            (issue.fix, issue.unfixable) =
                (None, Some("the file is compressed or not all text, so it cannot be written back"));
        }
        return Fixed { output: None, outcome: outcome(Fixer::new(wanted.clone()), Vec::new(), report) };
    };
    let Fixed { output, outcome } = fix(&text, settings, wanted);
    Fixed { output: output.map(encode), outcome }
}

/// How to write text as these bytes were written; none if that cannot be done.
fn encoder_like(bytes: &[u8], text: &str) -> Option<fn(String) -> Vec<u8>> {
    fn utf16(text: &str, unit: fn(u16) -> [u8; 2]) -> Vec<u8> {
        MARK.encode_utf16().chain(text.encode_utf16()).flat_map(unit).collect()
    }
    let encode: fn(String) -> Vec<u8> = match bytes {
        [0xef, 0xbb, 0xbf, ..] => |text| [MARK, &text].concat().into_bytes(),
        [0xff, 0xfe, ..] => |text| utf16(&text, u16::to_le_bytes),
        [0xfe, 0xff, ..] => |text| utf16(&text, u16::to_be_bytes),
        _ => return (bytes == text.as_bytes()).then_some(String::into_bytes),
    };
    (encode(text.to_owned()) == bytes).then_some(encode)
}

/// Checks the text, and each result again, until no edit comes of it. A guard lends the responses that it has seen.
pub(crate) fn settle(
    input: &str,
    settings: &Rc<Settings>,
    wanted: &FixOptions,
    mut earlier: Option<&mut Carried>,
) -> Fixed<String> {
    // Spans leave out the byte order mark, but offsets into a string count it.
    let skipped = if input.starts_with(MARK) { MARK.len() } else { 0 };
    let (mut text, mut fixer, mut changes) = (Cow::Borrowed(input), Box::new(Fixer::new(wanted.clone())), Vec::new());
    let mut passes_left = MAX_PASSES;
    loop {
        (fixer.is_first_pass, fixer.is_done) = (passes_left == MAX_PASSES, passes_left == 0);
        let mut fresh = Carried::default();
        let carried = earlier.as_deref_mut().unwrap_or(&mut fresh);
        fixer.precedents = std::mem::take(&mut carried.precedents);
        carried.history.keeps_json = true;
        carried.fixer = Some(fixer);
        let report = Session::new(settings).check_carrying(&text, carried);
        fixer = carried.fixer.take().unwrap_or_default();
        carried.precedents = std::mem::take(&mut fixer.precedents);
        let mut splices = splice::in_order(std::mem::take(&mut fixer.splices));
        if splices.is_empty() {
            let edits = if settings.without_ranges { Vec::new() } else { text_edits(input, skipped, &text, &changes) };
            let output = (!changes.is_empty()).then(|| text.into_owned());
            return Fixed { output, outcome: outcome(*fixer, edits, report) };
        }
        splices.iter_mut().for_each(|it| it.span = it.span.start + skipped..it.span.end + skipped);
        changes = compose(&changes, &splices);
        text = splice::apply(&text, &splices).into();
        passes_left -= 1;
    }
}

fn text_edits(input: &str, skipped: usize, output: &str, changes: &[Change]) -> Vec<TextEdit> {
    let mut locator = Locator::new(&input[skipped..], Position { offset: u64::from(skipped > 0), ..Position::START });
    let mut position = |offset: usize| locator.position(offset - skipped);
    let edit = |Change { old, new }: &Change| TextEdit {
        range: Range { start: position(old.start), end: position(old.end) },
        text: output[new.clone()].to_owned(),
    };
    changes.iter().map(edit).collect()
}

fn outcome(fixer: Fixer, edits: Vec<TextEdit>, report: Report) -> FixOutcome {
    let faults = report.issues.iter().filter(|issue| issue.severity != Severity::Info);
    let unfixed = faults.map(|issue| unfixed(issue, &fixer.options)).collect();
    FixOutcome { applied: fixer.applied, side_effects: fixer.side_effects, unfixed, edits, report }
}

fn unfixed(issue: &Issue, wanted: &FixOptions) -> Unfixed {
    let (reason, message) = match (&issue.fix, issue.unfixable) {
        (Some(_), _) if wanted.only.is_some() => (UnfixedReason::NotChosen, "another issue was chosen"),
        (Some(fix), _) if fix.grade == Grade::Unsafe && !wanted.with_unsafe => {
            (UnfixedReason::Unsafe, "its fix is unsafe")
        }
        (Some(_), _) => (UnfixedReason::Declined, "its fix did not take hold"),
        (None, Some(reason)) => (UnfixedReason::Declined, reason),
        (None, None) => (UnfixedReason::NoFix, "it has no automatic fix"),
    };
    Unfixed { code: issue.code, pointer: issue.pointer.clone(), reason, message }
}
