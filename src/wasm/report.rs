//! Hands a report over as one run of numbers and one of text, which `js/engine/report.ts` reads in the same order.
//!
//! Building its objects from here takes a call into JavaScript for each field, and longer than the check itself.

use std::cell::RefCell;
use std::fmt::{self, Write};

use serde::Serialize;

use crate::report::{ExcerptLine, Issue, Range, Report, utf16_length};

thread_local! {
    static WIRE: RefCell<Wire> = const { RefCell::new(Wire { cells: Vec::new(), text: String::new() }) };
}

/// The address and size of the text come first.
const HEADER: usize = 2;

/// A string is its length in a cell, and its characters in `text`. A list is its length, then its items.
struct Wire {
    cells: Vec<f64>,
    text: String,
}

/// The address of the cells.
pub fn hand_over(report: &Report) -> *const f64 {
    WIRE.with_borrow_mut(|wire| {
        wire.text.clear();
        wire.cells.clear();
        wire.cells.extend_from_slice(&[0.0; HEADER]);
        wire.report(report);
        (wire.cells[0], wire.cells[1]) = (wire.text.as_ptr().addr() as f64, wire.text.len() as f64);
        wire.cells.as_ptr()
    })
}

impl Wire {
    fn report(&mut self, report: &Report) {
        let Report { valid, kind, form, skipped, silenced, issues, coverage_gaps, evidence, residual_risks } = report;
        self.number(usize::from(*valid));
        self.variant(kind);
        self.string(form.unwrap_or_default());
        self.number(skipped.unwrap_or_default() as usize);
        self.number(silenced.unwrap_or_default());
        for issue in self.list(issues) {
            self.issue(issue);
        }
        for gap in self.list(coverage_gaps) {
            self.strings(&[gap.code, &gap.message, &gap.pointer]);
            self.place(gap.range.as_ref(), &gap.excerpt);
        }
        for source in self.list(evidence) {
            self.strings(&[source.id, source.url, source.read]);
            self.number(usize::from(source.official));
        }
        for risk in self.list(residual_risks) {
            self.strings(&[risk.topic, &risk.statement]);
        }
    }

    fn issue(&mut self, issue: &Issue) {
        self.string(issue.code);
        self.variant(&issue.severity);
        self.strings(&[&issue.message, &issue.help, &issue.pointer]);
        self.place(issue.range.as_ref(), &issue.excerpt);
        for related in self.list(&issue.related) {
            self.strings(&[&related.message, &related.pointer]);
            self.place(related.range.as_ref(), &related.excerpt);
        }
        self.number(issue.sources.len());
        self.strings(&issue.sources);
        self.string(issue.api_path.as_deref().unwrap_or_default());
        self.number(issue.count.unwrap_or_default() as usize);
        for fix in self.list(issue.fix.as_slice()) {
            self.variant(&fix.grade);
            self.string(fix.title);
        }
    }

    fn place(&mut self, range: Option<&Range>, excerpt: &[ExcerptLine]) {
        self.number(usize::from(range.is_some()));
        if let Some(Range { start, end }) = range {
            for number in [start.offset, start.line, start.column, end.offset, end.line, end.column].as_slice() {
                self.cells.push(*number as f64);
            }
        }
        for line in self.list(excerpt) {
            self.cells.push(line.line as f64);
            self.strings(&[&line.before, &line.marked, &line.after]);
        }
    }

    fn list<'a, T>(&mut self, items: &'a [T]) -> &'a [T] {
        self.number(items.len());
        items
    }

    /// Under the name that serde gives it.
    fn variant(&mut self, variant: &impl Serialize) {
        let start = self.text.len();
        _ = write!(self.text, "{}", fmt::from_fn(|formatter| variant.serialize(formatter)));
        self.number(self.text.len() - start);
    }

    fn strings(&mut self, texts: &[&str]) {
        for text in texts {
            self.string(text);
        }
    }

    fn string(&mut self, text: &str) {
        self.text.push_str(text);
        self.number(utf16_length(text.as_bytes()));
    }

    fn number(&mut self, number: usize) {
        self.cells.push(number as f64);
    }
}
