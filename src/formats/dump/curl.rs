//! A curl command: its URL, headers and body.

use std::ops::Range;

use crate::syntax::Transcription;
use crate::syntax::shell::{Piece, Words};

const DATA_OPTIONS: [&str; 6] = ["-d", "--data", "--data-raw", "--data-binary", "--data-ascii", "--json"];

#[derive(Default)]
pub(super) struct Command {
    /// An object with `url` and `headers`.
    pub envelope: Transcription,
    pub body: Transcription,
    pub end: usize,
}

/// A word, with `$` for each expansion, and the text that spells each of its bytes.
#[derive(Default)]
struct Word {
    text: String,
    sources: Vec<Range<usize>>,
}

#[derive(Default)]
struct Reader {
    url: Option<Word>,
    headers: Vec<Word>,
    body: BodyWriter,
    /// The word that ends the here-document, and whether that has expansions.
    here_document: Option<(String, bool)>,
}

impl Command {
    /// `start` is just after the word `curl`.
    pub fn read(text: &str, start: usize) -> Self {
        let mut words = Words::new(text, start);
        let mut reader = Reader::default();
        while let Some(word) = Word::next(&mut words) {
            reader.take(word, &mut words, text);
        }
        if let Some((marker, expands)) = reader.here_document.take() {
            reader.body = BodyWriter::default();
            words.here_document(&marker, expands, &mut |piece| reader.body.push(piece));
        }
        Self { envelope: reader.envelope(start..words.end), body: reader.body.out, end: words.end }
    }
}

impl Reader {
    fn take(&mut self, word: Word, words: &mut Words, text: &str) {
        let attached = ["--data=", "--data-raw=", "--data-binary=", "-d{"].iter().find(|it| word.text.starts_with(*it));
        if DATA_OPTIONS.contains(&word.text.as_str()) {
            words.next_word(&mut |piece| self.body.push(piece));
        } else if let Some(option) = attached {
            let value = word.text.char_indices().skip(option.trim_end_matches('{').len());
            value.for_each(|(at, character)| self.body.push((Some(character), word.sources[at].clone())));
        } else if word.text == "-H" || word.text == "--header" {
            self.headers.extend(Word::next(words));
        } else if let Some(option) = ["-H", "--header="].iter().find(|option| word.text.starts_with(*option)) {
            self.headers.push(word.from(option.len()));
        } else if let Some(marker) = word.text.strip_prefix("<<") {
            let marker = marker.trim_start_matches('-').to_owned();
            let marker = if marker.is_empty() { Word::next(words).unwrap_or_default().text } else { marker };
            self.here_document = Some((marker, !text[..words.end].ends_with(['\'', '"'])));
        } else if word.text.contains("://") || self.url.is_none() && word.text.contains("/v1/") {
            self.url = Some(word);
        }
    }

    fn envelope(&self, span: Range<usize>) -> Transcription {
        let (start, end) = (span.start..span.start, span.end..span.end);
        let mut out = Transcription::default();
        out.write("{\"headers\":{", start.clone());
        for header in &self.headers {
            let Some((name, value)) = header.text.split_once(':') else { continue };
            header.write(0..name.len(), &mut out);
            out.write(":", start.clone());
            if value.contains('$') {
                out.write("...", header.sources[name.len()].end..header.end());
            } else {
                header.write(header.text.len() - value.trim_ascii_start().len()..header.text.len(), &mut out);
            }
            out.write(",", start.clone());
        }
        let headers_end = self.headers.last().map_or(span.start, Word::end);
        out.write("},", headers_end..headers_end);
        if let Some(url) = &self.url {
            out.write("\"url\":", start);
            url.write(0..url.text.len(), &mut out);
        }
        out.write("}", end);
        out
    }
}

impl Word {
    fn next(words: &mut Words) -> Option<Self> {
        let mut word = Self::default();
        let is_there = words.next_word(&mut |(character, source)| {
            word.text.push(character.unwrap_or('$'));
            word.sources.resize(word.text.len(), source);
        });
        is_there.then_some(word)
    }

    fn from(mut self, start: usize) -> Self {
        Self { text: self.text.split_off(start), sources: self.sources.split_off(start) }
    }

    fn end(&self) -> usize {
        self.sources.last().map_or(0, |last| last.end)
    }

    /// Writes a part as a JSON string.
    fn write(&self, part: Range<usize>, out: &mut Transcription) {
        let mut at = self.sources.get(part.start).map_or(self.end(), |first| first.start);
        out.write("\"", at..at);
        for (offset, character) in self.text[part.clone()].char_indices() {
            let source = self.sources[part.start + offset].clone();
            at = source.end;
            out.write_escaped(character.encode_utf8(&mut [0; 4]), source);
        }
        out.write("\"", at..at);
    }
}

/// Copies a JSON body. An expansion becomes `...`, and so does a whole string that holds one.
#[derive(Default)]
struct BodyWriter {
    out: Transcription,
    /// Where the open string starts, in the JSON and in the command.
    string: Option<(usize, usize)>,
    is_escaped: bool,
    has_expansion: bool,
}

impl BodyWriter {
    fn push(&mut self, (character, source): Piece) {
        let Some(character) = character else {
            self.has_expansion = self.string.is_some();
            return self.out.write("...", source);
        };
        let mark = self.out.text().len();
        self.out.write(character.encode_utf8(&mut [0; 4]), source.clone());
        let is_quote = character == '"' && !self.is_escaped;
        self.is_escaped = character == '\\' && !self.is_escaped;
        if !is_quote {
            return;
        }
        match self.string.take() {
            None => self.string = Some((mark, source.start)),
            Some((mark, start)) if std::mem::take(&mut self.has_expansion) => {
                self.out.truncate(mark);
                self.out.write("...", start..source.end);
            }
            Some(_) => {}
        }
    }
}
