//! Writes new JSON the way that its neighbours are written.

use crate::syntax::{Buffer, Node, Tree};

/// How the children of one container are set out.
#[derive(Clone, Copy)]
pub(super) struct Layout<'a> {
    /// The line ending and indentation before each child; empty if they share a line.
    line: &'a str,
    /// One level of indentation; none if each child stays on one line.
    step: Option<&'a str>,
    /// What follows a colon, and a comma within a line.
    space: &'static str,
}

impl<'a> Layout<'a> {
    pub fn of(container: Node<'a>) -> Self {
        let text = container.tree().buffer().text();
        let first = first_child(container);
        let line = first.map_or("", |first| line_before(text, first.span().start));
        let step = line.strip_prefix(line_before(text, container.span().end - 1)).filter(|step| !step.contains('\n'));
        let keeps_items_on_one_line =
            first.and_then(first_child).is_some_and(|it| line_before(text, it.span().start).is_empty());
        let member = container.tree().root().descendants().find_map(|node| node.members().next());
        let is_spaced = member.is_some_and(|(_, value)| text[..value.span().start].ends_with(char::is_whitespace));
        Self {
            line,
            step: step.filter(|_| !line.is_empty() && !keeps_items_on_one_line),
            space: if is_spaced { " " } else { "" },
        }
    }

    pub fn separator(&self) -> String {
        [",", if self.line.is_empty() { self.space } else { self.line }].concat()
    }

    /// A child of the container: an item, or a member if it has a key.
    pub fn child(&self, key: Option<&str>, json: &str) -> String {
        let mut text = key.map(|key| format!("\"{key}\":{}", self.space)).unwrap_or_default();
        let buffer = Buffer::input(json);
        self.write(Tree::parse(&buffer).root(), self.line, &mut text);
        text
    }

    fn write(&self, value: Node, line: &str, text: &mut String) {
        let raw = value.raw();
        if first_child(value).is_none() {
            return text.push_str(raw);
        }
        let inner = self.step.map(|step| [line, step].concat()).unwrap_or_default();
        text.push_str(&raw[..1]);
        for (position, (key, child)) in children(value).enumerate() {
            if position > 0 {
                text.push(',');
                text.push_str(if inner.is_empty() { self.space } else { "" });
            }
            text.push_str(&inner);
            if let Some(key) = key {
                text.push_str(&[key.raw(), ":", self.space].concat());
            }
            self.write(child, &inner, text);
        }
        text.push_str(if inner.is_empty() { "" } else { line });
        text.push_str(&raw[raw.len() - 1..]);
    }
}

/// An array's items, or an object's values with their keys.
pub(super) fn children(container: Node) -> impl Iterator<Item = (Option<Node>, Node)> {
    container.items().map(|item| (None, item)).chain(container.members().map(|(key, value)| (Some(key), value)))
}

fn first_child(container: Node) -> Option<Node> {
    container.descendants().nth(1)
}

/// The line ending and indentation just before an offset; empty if something else stands before it on its line.
fn line_before(text: &str, offset: usize) -> &str {
    let before = text[..offset].trim_end_matches([' ', '\t']);
    match before.strip_suffix('\n') {
        Some(before) => &text[before.strip_suffix('\r').unwrap_or(before).len()..offset],
        None => "",
    }
}
