//! Files of recorded traffic: HAR, and the cassettes of the VCR family.

use super::problem::report_damage;
use super::recorded::{Received, Sent};
use super::{Problem, ProblemKind, Sink, http, value};
use crate::syntax::yaml::{self, MAX_ALIASED_BYTES, YamlFault};
use crate::syntax::{Buffer, Node, Tree};

/// YAML without one of these at its top level is not ours, and is not parsed.
const YAML_KEYS: [&str; 8] =
    ["interactions", "http_interactions", "requests", "when", "exchanges", "- request", "activation", "governance"];

#[derive(Clone, Copy)]
pub(super) struct Capture<'a> {
    name: &'static str,
    entries: Node<'a>,
    /// Some cassettes list the responses apart from the requests.
    responses: Option<Node<'a>>,
}

impl<'a> Capture<'a> {
    pub fn of(object: Node<'a>) -> Option<Self> {
        let listing = |name, keys: &[&str]| {
            let entries = object.at(keys).filter(|entries| entries.is_array())?;
            Some(Self { name, entries, responses: None })
        };
        let apart = || {
            let responses = Some(object.get("responses")?);
            listing("VCR cassette", &["requests"]).map(|capture| Self { responses, ..capture })
        };
        listing("HAR", &["log", "entries"])
            .or_else(|| listing("VCR cassette", &["interactions"]))
            .or_else(|| listing("VCR cassette", &["http_interactions"]))
            .or_else(apart)
    }

    pub fn read(self, sink: &mut dyn Sink) {
        sink.name_form(self.name);
        let Some(responses) = self.responses else {
            return self.entries.items().for_each(|entry| value::read_entry(entry, sink));
        };
        let mut responses = responses.items().map(Received::read);
        for request in self.entries.items() {
            http::read(Sent::read(request), responses.next().unwrap_or_default(), sink);
        }
    }
}

pub(super) fn is_our_yaml(text: &str) -> bool {
    let is_preamble =
        |line: &&str| line.trim_ascii().is_empty() || line.starts_with(['#', '%']) || line.starts_with("---");
    let opens_as_yaml = text.lines().find(|line| !is_preamble(line)).and_then(top_level_key).is_some();
    opens_as_yaml && text.lines().filter_map(top_level_key).any(|key| YAML_KEYS.contains(&key))
}

fn top_level_key(line: &str) -> Option<&str> {
    let (key, _) = line.split_once(':')?;
    key.trim_start_matches("- ").bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_').then_some(key)
}

pub(super) fn read_yaml(buffer: &Buffer, sink: &mut dyn Sink) {
    let (json, fault) = yaml::transcribe(buffer.text());
    let json = json.finish(buffer);
    let tree = Tree::parse(&json);
    match fault {
        None => report_damage(&tree, sink),
        Some((fault, span)) => {
            let (kind, message) = match fault {
                YamlFault::Syntax(reason) => (ProblemKind::Syntax, format!("this is not YAML: {reason}")),
                YamlFault::TooDeep => (ProblemKind::OverLimit, "the YAML nests too deep here".into()),
                YamlFault::TooManyAliases => {
                    (ProblemKind::OverLimit, format!("YAML aliases may add {} MiB at most", MAX_ALIASED_BYTES >> 20))
                }
            };
            sink.problem(Problem::new(kind, buffer.place_of(span), message));
        }
    }
    if value::read(tree.root(), sink) {
        sink.name_form("YAML");
    }
}
