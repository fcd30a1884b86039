//! Hands a report over as one run of numbers and one of text, which `js/engine/report.ts` reads in the same order.
//!
//! Building its objects from here takes a call into JavaScript for each field, and longer than the check itself.

use std::borrow::Cow;
use std::cell::RefCell;

use crate::report::{ExcerptLine, Issue, Range, Report, utf16_length};

thread_local! {
    static WIRE: RefCell<Wire> = const { RefCell::new(Wire { cells: Vec::new(), text: String::new() }) };
}

/// A list is its length, then its items. An absent string is an empty one, and an absent count is 0.
struct Wire {
    cells: Vec<f64>,
    text: String,
}

/// The address of the cells. The first two hold the address and size of the text.
pub fn hand_over(report: &Report) -> *const f64 {
    WIRE.with_borrow_mut(|wire| {
        wire.text.clear();
        wire.cells.clear();
        wire.numbers([0.0; 2]);
        wire.report(report);
        (wire.cells[0], wire.cells[1]) = (wire.text.as_ptr().addr() as f64, wire.text.len() as f64);
        wire.cells.as_ptr()
    })
}

impl Wire {
    fn report(&mut self, report: &Report) {
        let Report { valid, kind, form, skipped, silenced, issues, coverage_gaps, evidence, residual_risks } = report;
        self.number(usize::from(*valid));
        self.constant(kind.name());
        self.constant(form.unwrap_or_default());
        self.number(skipped.unwrap_or_default() as usize);
        self.number(silenced.unwrap_or_default());
        for issue in self.list(issues) {
            self.issue(issue);
        }
        for gap in self.list(coverage_gaps) {
            self.constant(gap.code);
            self.string(&gap.message);
            self.string(&gap.pointer);
            self.place(gap.range.as_ref(), &gap.excerpt);
        }
        for source in self.list(evidence) {
            self.constant(source.id);
            self.constant(source.url);
            self.constant(source.read);
            self.number(usize::from(source.official));
        }
        for risk in self.list(residual_risks) {
            self.constant(risk.topic);
            self.string(&risk.statement);
        }
    }

    fn issue(&mut self, issue: &Issue) {
        self.constant(issue.code);
        self.constant(issue.severity.name());
        self.string(&issue.message);
        match &issue.help {
            Cow::Borrowed(help) => self.constant(help),
            Cow::Owned(help) => self.string(help),
        }
        self.string(&issue.pointer);
        self.place(issue.range.as_ref(), &issue.excerpt);
        for related in self.list(&issue.related) {
            self.string(&related.message);
            self.string(&related.pointer);
            self.place(related.range.as_ref(), &related.excerpt);
        }
        for source in self.list(&issue.sources) {
            self.constant(source);
        }
        self.string(issue.api_path.as_deref().unwrap_or_default());
        self.number(issue.count.unwrap_or_default() as usize);
        for fix in self.list(issue.fix.as_slice()) {
            self.constant(fix.grade.name());
            self.constant(fix.title);
        }
    }

    fn place(&mut self, range: Option<&Range>, excerpt: &[ExcerptLine]) {
        self.number(usize::from(range.is_some()));
        if let Some(Range { start, end }) = range {
            self.numbers([start.offset as f64, start.line as f64, start.column as f64]);
            self.numbers([end.offset as f64, end.line as f64, end.column as f64]);
        }
        for line in self.list(excerpt) {
            self.numbers([line.line as f64]);
            self.string(&line.before);
            self.string(&line.marked);
            self.string(&line.after);
        }
    }

    fn list<'a, T>(&mut self, items: &'a [T]) -> &'a [T] {
        self.number(items.len());
        items
    }

    /// Its address, negated, and its size. The reader decodes each only once.
    #[inline(never)]
    fn constant(&mut self, text: &'static str) {
        self.numbers([-(text.as_ptr().addr() as f64), text.len() as f64]);
    }

    /// Its length in UTF-16 units. Its characters come next in `text`.
    fn string(&mut self, text: &str) {
        self.text.push_str(text);
        self.number(utf16_length(text.as_bytes()));
    }

    #[inline(never)]
    fn number(&mut self, number: usize) {
        self.numbers([number as f64]);
    }

    #[inline(always)]
    fn numbers<const COUNT: usize>(&mut self, numbers: [f64; COUNT]) {
        for number in numbers.as_slice() {
            self.cells.push(*number);
        }
    }
}
