//! Claude Code's transcript files: a tree of lines, of which one branch is the conversation.

mod branch;
mod line;

pub use branch::Branch;
pub use line::{Line, LineKind};

use super::error_text::ErrorReport;
use super::json::{filled_lines, line_trees, report_entry};
use super::{Exchange, Problem, ProblemKind, Request, Response, Sink, Subject, value};
use crate::report::InputKind;
use crate::syntax::{Assembly, Buffer, Node, Tree};

/// The first line that says anything decides, since titles and snapshots may come before the first message.
pub fn is_transcript(buffer: &Buffer) -> bool {
    let verdict = |entry: Node| (is_turn(entry) || value::classify(entry).is_some()).then(|| is_turn(entry));
    line_trees(buffer, 0).find_map(|(tree, _)| verdict(tree.root())) == Some(true)
}

pub(super) fn is_turn(entry: Node) -> bool {
    matches!(entry.tag(), Some("user" | "assistant")) && entry.at(&["message", "role"]).is_some()
}

/// Every line that is not blank. `visit` sees each one's tree, and where the line ends.
pub fn index_lines(buffer: &Buffer, visit: &mut dyn FnMut(&Tree, usize)) -> Vec<Line> {
    let lines = filled_lines(buffer.text()).enumerate().map(|(index, span)| {
        let tree = Tree::parse_within(buffer, span.clone(), Some(index));
        visit(&tree, span.end);
        Line::read(tree.root(), span)
    });
    lines.collect()
}

/// Yields one exchange: a `messages` array with a message for each live line, and the API's last error if it stands.
pub(super) fn read(buffer: &Buffer, sink: &mut dyn Sink) {
    sink.recognise(InputKind::Transcript);
    sink.name_form("Claude Code transcript");
    let lines = index_lines(buffer, &mut |tree, end| report_entry(tree, end, sink));
    let branch = Branch::of(&lines);
    let parse = |at: usize| Tree::parse_within(buffer, lines[at].span.clone(), Some(at)).shrunk();
    if let Some(orphan) = branch.orphan {
        let message = "this line's parent is not in the file, so what came before it was not judged";
        sink.problem(Problem::new(ProblemKind::Elided, parse(orphan).root().place(), message));
    }

    let trees: Vec<_> = branch.lines.iter().map(|&at| parse(at)).collect();
    let opens_with_prompt = branch.lines.first().is_some_and(|&at| lines[at].kind == LineKind::Prompt);
    let starts_midway = branch.orphan.is_some() && !opens_with_prompt;
    let messages = assemble_messages(&trees, starts_midway);
    let messages = Tree::parse(&messages);
    let request = Request::bare(Subject::Messages(messages.root()));

    let verdict = branch.verdict.map(parse);
    let refusal = verdict.as_ref().and_then(|verdict| assemble_error(verdict.root()));
    let error = refusal.as_ref().map(|(status, error)| (*status, Tree::parse(error)));
    let response = error.as_ref().map_or_else(Response::default, |(status, error)| Response {
        status: *status,
        error: Some(error.root()),
        ..Response::default()
    });
    sink.exchange(&Exchange { request: Some(&request), response });
}

fn assemble_messages<'a>(trees: &'a [Tree<'a>], starts_midway: bool) -> Buffer<'a> {
    let content_of = |entry: Node<'a>| entry.get("message").unwrap_or(entry).get("content");
    let size = trees.iter().map(|tree| content_of(tree.root()).map_or(0, |content| content.raw().len()) + 40).sum();
    let mut out = Assembly::with_capacity(size);
    match trees.first() {
        Some(first) => out.write_for(first.root(), if starts_midway { "[...," } else { "[" }),
        None => out.write("[..."),
    }
    for entry in trees.iter().map(Tree::root) {
        let Some(content) = content_of(entry).filter(|_| !entry.is_partial()) else {
            out.write_for(entry, "...,");
            continue;
        };
        let is_assistant = entry.tag() == Some("assistant");
        let opening = if is_assistant { r#"{"role":"assistant","content":"# } else { r#"{"role":"user","content":"# };
        out.write_for(entry.get("message").unwrap_or(entry), opening);
        out.copy(content);
        out.write("},");
    }
    out.write("]");
    out.finish()
}

/// The status and the error object that an `API Error` line stands for.
fn assemble_error(entry: Node) -> Option<(Option<u16>, Buffer)> {
    let content = entry.at(&["message", "content"])?;
    let text = content.items().find_map(|block| block.get("text")).unwrap_or(content);
    let report = ErrorReport::read(text.as_str()?);
    let recorded = entry.get("apiErrorStatus").and_then(|status| status.as_integer()?.try_into().ok());
    // Claude Code rewords some refusals, such as "Prompt is too long", and leaves out their status.
    let implied = (entry.str("error") == Some("invalid_request")).then_some(400);
    let mut out = Assembly::default();
    out.write_for(text, &report.to_json());
    Some((recorded.or(report.status).or(implied), out.finish()))
}
