//! Builds one JSON value from values scattered over the input, such as a message from its stream's events.

use super::{Buffer, Node};

/// Every value written remembers its source, so an issue in the result is placed in the input.
#[derive(Default)]
pub struct Assembly<'a> {
    text: String,
    parts: Parts<'a>,
}

#[derive(Default)]
pub(super) struct Parts<'a>(Vec<Part<'a>>);

struct Part<'a> {
    start: usize,
    source: Node<'a>,
    is_copy: bool,
}

impl<'a> Assembly<'a> {
    pub fn with_capacity(bytes: usize) -> Self {
        Self { text: String::with_capacity(bytes), parts: Parts::default() }
    }

    /// Copies a value or key. What lies inside it keeps its own place.
    pub fn copy(&mut self, source: Node<'a>) {
        if source.is_partial() {
            return self.write_for(source, "...");
        }
        self.parts.0.push(Part { start: self.text.len(), source, is_copy: true });
        self.text.push_str(source.raw());
    }

    /// Writes JSON text that stands for `source` as a whole.
    pub fn write_for(&mut self, source: Node<'a>, text: &str) {
        self.parts.0.push(Part { start: self.text.len(), source, is_copy: false });
        self.text.push_str(text);
    }

    /// Writes punctuation, or more of the value last begun.
    pub fn write(&mut self, text: &str) {
        self.text.push_str(text);
    }

    /// Copies the members of `object` whose keys are wanted, each followed by a comma.
    pub fn copy_members(&mut self, object: Node<'a>, is_wanted: &dyn Fn(&str) -> bool) {
        for (key, value) in object.members().filter(|(key, _)| key.as_str().is_some_and(is_wanted)) {
            self.copy(key);
            self.write(":");
            self.copy(value);
            self.write(",");
        }
    }

    pub fn finish(self) -> Buffer<'a> {
        Buffer::assembled(self.text, self.parts)
    }
}

impl<'a> Parts<'a> {
    pub fn source_at(&self, offset: usize) -> Option<Node<'a>> {
        let part = &self.0[self.0.partition_point(|part| part.start <= offset).checked_sub(1)?];
        let (span, distance) = (part.source.span(), offset - part.start);
        let inner = (part.is_copy && distance < span.len()).then(|| part.source.tree().node_at(span.start + distance));
        Some(inner.flatten().unwrap_or(part.source))
    }
}
