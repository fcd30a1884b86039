//! JSON text: one document, one value per line, or several values one after another.

use std::ops::Range;

use super::dump::{self, Dump};
use super::error_text::ErrorReport;
use super::problem::report_damage;
use super::value::{self, Form};
use super::{Exchange, Problem, ProblemKind, Sink, claude_code, has_extension, stream};
use crate::report::InputKind;
use crate::syntax::{Buffer, SyntaxFault, Tree};

pub(super) fn starts_like_json(text: &str) -> bool {
    matches!(text.trim_ascii_start().as_bytes(), [b'{' | b'[', ..] | [b'/', b'/' | b'*', ..])
}

/// A JSON file that is not ours is searched for the API's error only if it is as small as a gateway's answer.
const LONGEST_WRAPPED_ERROR: usize = 8 << 10;
const LONGEST_PASTE: usize = 256 << 10;

pub(super) fn read(buffer: &Buffer, sink: &mut dyn Sink) {
    let text = buffer.text();
    let first = Tree::parse(buffer);
    if first.rest() == text.len() && first.error().is_none() {
        return read_document(&first, sink);
    }
    if first.error().is_some_and(|error| error.fault == SyntaxFault::TooManyValues) {
        return report_damage(&first, sink);
    }
    if is_request_with_error(&first) && Dump::search(buffer).read_if_single(sink) {
        return;
    }
    if has_a_value_per_line(buffer) {
        drop(first);
        if claude_code::is_transcript(buffer) {
            return claude_code::read(buffer, sink);
        }
        return read_sequence(&mut line_trees(buffer, 0), sink);
    }
    if first.error().is_none() && text[first.rest()..].starts_with('{') {
        drop(first);
        return read_sequence(&mut concatenated_trees(buffer), sink);
    }
    if !read_as_dump(&first, sink) {
        report_entry(&first, text.len(), sink);
        value::read(first.root(), sink);
    }
}

fn read_document(tree: &Tree, sink: &mut dyn Sink) {
    let buffer = tree.buffer();
    report_damage(tree, sink);
    if value::read(tree.root(), sink) {
        return;
    }
    if claude_code::is_turn(tree.root()) && filled_lines(buffer.text()).nth(1).is_none() {
        claude_code::read(buffer, sink);
    } else if buffer.text().len() <= LONGEST_WRAPPED_ERROR {
        dump::read_error(buffer, sink);
    }
}

/// A request and its error, in either order, can look like two entries of a log.
fn is_request_with_error(first: &Tree) -> bool {
    let text = first.buffer().text();
    match value::classify(first.root()) {
        _ if text.len() - first.rest() > LONGEST_PASTE => false,
        Some(Form::Request(_)) => ErrorReport::read(&text[first.rest()..]).is_labelled,
        Some(Form::Response(response)) => response.error.is_some(),
        None => first.rest() <= LONGEST_WRAPPED_ERROR && ErrorReport::read(&text[..first.rest()]).is_labelled,
        _ => false,
    }
}

/// Reads a text that is not JSON after all as Python, JavaScript or prose, unless it is likelier JSON with a fault.
fn read_as_dump(first: &Tree, sink: &mut dyn Sink) -> bool {
    let buffer = first.buffer();
    let is_named_json = has_extension(sink, &[".json", ".jsonl", ".har"]);
    if value::classify(first.root()).is_none() {
        return Dump::search(buffer).read(sink);
    }
    match first.error() {
        Some(error) if error.fault == SyntaxFault::CutOff => false,
        Some(error) => {
            let dump = Dump::search(buffer);
            dump.reads_past(error.span.start, !is_named_json) && dump.read(sink)
        }
        None => {
            let is_prose = buffer.text()[first.rest()..]
                .starts_with(|next: char| next.is_ascii_alphabetic() || !next.is_ascii() || next == '`');
            is_prose && first.rest() > first.root().span().end && !is_named_json && Dump::search(buffer).read(sink)
        }
    }
}

/// Whether a file that starts with this line is a log whose lines can be checked one by one.
pub fn is_log_line(line: &str) -> bool {
    let buffer = Buffer::input(line);
    let tree = Tree::parse(&buffer);
    tree.error().is_none() && value::classify(tree.root()).is_some_and(Form::is_log_entry)
}

/// Reads part of a log. `first_index` counts the lines before it; the result is the count with these.
pub fn read_lines(buffer: &Buffer, first_index: usize, sink: &mut dyn Sink) -> usize {
    first_index + line_trees(buffer, first_index).map(|line| read_entry(line, sink)).count()
}

/// A value, and where the text that it should fill ends.
type Entry<'a> = (Tree<'a>, usize);

fn read_sequence<'a>(entries: &mut dyn Iterator<Item = Entry<'a>>, sink: &mut dyn Sink) {
    let mut entries = entries.peekable();
    if !entries.peek().is_some_and(|(tree, _)| stream::is_event(tree.root())) {
        return entries.for_each(|entry| read_entry(entry, sink));
    }
    sink.recognise(InputKind::Stream);
    let trees: Vec<_> = entries.map(|(tree, _)| (None, tree)).collect();
    stream::read_trees(&trees, &Exchange::default(), sink);
}

fn read_entry((tree, end): Entry, sink: &mut dyn Sink) {
    report_entry(&tree, end, sink);
    value::read_entry(tree.root(), sink);
}

/// Reports damage in a value, and any other text before `end`.
pub(super) fn report_entry(tree: &Tree, end: usize, sink: &mut dyn Sink) {
    report_damage(tree, sink);
    let rest = &tree.buffer().text()[tree.rest()..end];
    // A copied item often keeps the comma that followed it.
    if tree.error().is_none() && !matches!(rest.trim_ascii_end(), "" | "," | ";") {
        let length = rest.lines().next().map_or(0, str::len);
        let place = tree.place_of(tree.rest()..tree.rest() + length);
        sink.problem(Problem::new(ProblemKind::Syntax, place, "more text follows the end of the JSON value"));
    }
}

/// A damaged first line must not hide the others, so the second line has a say too.
fn has_a_value_per_line(buffer: &Buffer) -> bool {
    let text = buffer.text();
    let starts_a_value = |line: &Range<usize>| text[line.clone()].starts_with('{');
    let is_whole = |line: Range<usize>| {
        let tree = Tree::parse_within(buffer, line.clone(), None);
        starts_a_value(&line) && tree.error().is_none() && tree.rest() == line.end
    };
    let runs_on = |line: &Range<usize>| {
        let tree = Tree::parse_within(buffer, line.start..text.len(), None);
        tree.error().is_none() && tree.root().span().end > line.end
    };
    let mut lines = filled_lines(text);
    match (lines.next(), lines.next()) {
        (_, Some(second)) if &text[second.clone()] == "{" && runs_on(&second) => false,
        (Some(first), Some(second)) => is_whole(first.clone()) || !text[first].starts_with('[') && is_whole(second),
        _ => false,
    }
}

pub(super) fn line_trees<'a>(buffer: &'a Buffer<'a>, first_index: usize) -> impl Iterator<Item = Entry<'a>> {
    filled_lines(buffer.text())
        .zip(first_index..)
        .map(|(line, index)| (Tree::parse_within(buffer, line.clone(), Some(index)), line.end))
}

fn concatenated_trees<'a>(buffer: &'a Buffer<'a>) -> impl Iterator<Item = Entry<'a>> {
    let end = buffer.text().len();
    let mut start = 0;
    (0..).map_while(move |index| {
        let tree = (start < end).then(|| Tree::parse_within(buffer, start..end, Some(index)))?;
        let goes_on = tree.error().is_none() && buffer.text()[tree.rest()..].starts_with('{');
        start = if goes_on { tree.rest() } else { end };
        Some((tree, start))
    })
}

/// The span of each line that is neither blank nor a comment, without its line ending.
pub(super) fn filled_lines(text: &str) -> impl Iterator<Item = Range<usize>> {
    let mut start = 0;
    memchr::memchr_iter(b'\n', text.as_bytes()).chain([text.len()]).filter_map(move |end| {
        let line = start..start + text[start..end].trim_ascii_end().len();
        start = end + 1;
        (!line.is_empty() && !text[line.clone()].trim_ascii_start().starts_with("//")).then_some(line)
    })
}
