//! One input, taken whole or in chunks.

use std::rc::Rc;

use super::Carried;
use super::checker::Checker;
use super::settings::Settings;
use crate::formats::{self, Decoded, Problem, ProblemKind, Sink};
use crate::report::{InputKind, Locator, Report};
use crate::syntax::{Buffer, Place, Position};

/// The most that is held at once: a document, or one line of a log.
pub const MAX_DOCUMENT_BYTES: usize = 512 << 20;

/// A file this small is read whole, since it may be a paste that only starts like a log.
const ALWAYS_WHOLE_BYTES: usize = 256 << 10;

pub struct Session {
    checker: Checker,
    /// Pushed bytes that have not been read yet.
    pending: Vec<u8>,
    flow: Flow,
    /// The size of the file that is being pushed, if it is known.
    expected_bytes: usize,
    /// Where the next piece of text starts.
    origin: Position,
}

#[derive(Clone, Copy)]
enum Flow {
    /// Too little has come to tell.
    Undecided,
    /// A log, read as its lines come. This many have been.
    Lines(usize),
    /// One document, read when it is all there.
    Whole,
    Refused,
}

impl Session {
    pub fn new(settings: &Rc<Settings>) -> Self {
        let checker = Checker::new(Rc::clone(settings));
        Self { checker, pending: Vec::new(), flow: Flow::Undecided, expected_bytes: 0, origin: Position::START }
    }

    pub fn check(mut self, text: &str) -> Report {
        self.read_whole(text);
        self.report()
    }

    /// Checks a text that goes on from earlier ones, or whose fixes are wanted.
    pub(crate) fn check_carrying(mut self, text: &str, carried: &mut Carried) -> Report {
        carried.swap_with(&mut self.checker);
        self.read_whole(text);
        carried.swap_with(&mut self.checker);
        self.report()
    }

    pub fn check_bytes(mut self, bytes: &[u8]) -> Report {
        if bytes.len() > MAX_DOCUMENT_BYTES {
            self.refuse_as_too_large();
        } else {
            self.read_bytes(bytes, false);
        }
        self.report()
    }

    /// Lets a file that must be held whole get its room at once, instead of being copied each time that doubles.
    pub fn expecting(self, expected_bytes: usize) -> Self {
        Self { expected_bytes: expected_bytes.min(MAX_DOCUMENT_BYTES), ..self }
    }

    /// Takes the next chunk of a file, cut anywhere. A log of exchanges is checked as it comes, in bounded memory.
    pub fn push(&mut self, chunk: &[u8]) {
        if matches!(self.flow, Flow::Refused) {
            return;
        }
        if self.pending.len() + chunk.len() > MAX_DOCUMENT_BYTES {
            return self.refuse_as_too_large();
        }
        let start = self.pending.len();
        if start > 0 && !matches!(self.flow, Flow::Lines(_)) {
            self.pending.reserve_exact(self.expected_bytes.saturating_sub(start));
        }
        self.pending.extend_from_slice(chunk);
        let Some(lines_end) = memchr::memrchr(b'\n', chunk).map(|last| start + last + 1) else { return };
        if matches!(self.flow, Flow::Undecided) && self.pending.len() > ALWAYS_WHOLE_BYTES {
            self.flow = flow_of(&self.pending);
        }
        if matches!(self.flow, Flow::Lines(_)) {
            let mut pending = std::mem::take(&mut self.pending);
            self.read_bytes(&pending[..lines_end], true);
            pending.drain(..lines_end);
            self.pending = pending;
        }
    }

    pub fn finish(mut self) -> Report {
        if !matches!(self.flow, Flow::Refused) {
            let pending = std::mem::take(&mut self.pending);
            self.read_bytes(&pending, false);
        }
        self.report()
    }

    fn read_whole(&mut self, text: &str) {
        if text.len() > MAX_DOCUMENT_BYTES {
            self.refuse_as_too_large();
        } else {
            self.read_piece(text, false);
        }
    }

    fn read_bytes(&mut self, bytes: &[u8], more_follows: bool) {
        let decode = if matches!(self.flow, Flow::Lines(1..)) { formats::decode_utf8 } else { formats::decode };
        let Decoded { text, problem } = decode(bytes);
        if let Some(problem) = problem {
            self.checker.problem(problem);
        }
        self.read_piece(&text, more_follows);
    }

    fn read_piece(&mut self, text: &str, more_follows: bool) {
        // A string read from a file can still have its byte order mark, and offsets must count it.
        let unmarked = text.strip_prefix('\u{feff}');
        self.origin.offset += u64::from(unmarked.is_some());
        let text = unmarked.unwrap_or(text);
        let buffer = Buffer::input(text);
        match &mut self.flow {
            Flow::Lines(count) => *count = formats::read_lines(&buffer, *count, &mut self.checker),
            _ => formats::read(&buffer, &mut self.checker),
        }
        if !more_follows && self.checker.kind.is_none() && !self.checker.ledger.has_errors() {
            self.checker.problem(formats::unrecognised(text, self.checker.skipped.is_some()));
        }
        self.locate(text, more_follows);
    }

    /// Turns byte offsets into positions while the text is still here.
    fn locate(&mut self, text: &str, more_follows: bool) {
        if self.checker.settings.without_ranges {
            return;
        }
        let mut locator = Locator::new(text, self.origin).with_excerpts(self.checker.settings.excerpts);
        self.checker.ledger.for_new_places(&mut |place| locator.locate(place));
        if more_follows {
            self.checker.history.places().for_each(|place| locator.locate(place));
            self.origin = locator.position(text.len());
        }
    }

    fn refuse_as_too_large(&mut self) {
        let message = format!("one document, or one line of a log, may have {} MiB at most", MAX_DOCUMENT_BYTES >> 20);
        self.checker.problem(Problem::new(ProblemKind::OverLimit, Place::default(), message));
        self.locate("", false);
        (self.flow, self.pending) = (Flow::Refused, Vec::new());
    }

    fn report(&mut self) -> Report {
        if self.checker.oversight.is_some() || self.checker.settings.plan_report.is_some() {
            self.checker.conclude();
            self.locate("", false);
        }
        let Checker { kind, form, skipped, ledger, oversight, settings, .. } = &mut self.checker;
        let mut report = Report::new(kind.unwrap_or(InputKind::Unknown), ledger.take_findings());
        (report.form, report.skipped, report.silenced) = (*form, *skipped, ledger.silenced());
        if let Some(oversight) = oversight.take() {
            oversight.annotate(&mut report, settings.plan_report.as_ref());
        }
        report
    }
}

/// A log is known by its first line, once a second shows that the file is not that one value alone.
fn flow_of(bytes: &[u8]) -> Flow {
    let bytes = bytes.trim_ascii_start();
    match memchr::memchr(b'\n', bytes).map(|end| bytes.split_at(end)) {
        Some((first, rest)) if !rest.trim_ascii_start().is_empty() => {
            let is_log =
                str::from_utf8(first).is_ok_and(|line| formats::is_log_line(line.trim_start_matches('\u{feff}')));
            if is_log { Flow::Lines(0) } else { Flow::Whole }
        }
        _ => Flow::Undecided,
    }
}
