//! Compares one domain list with another, or with the addresses of results.

use rustc_hash::FxHashMap;

use super::Plan;
use crate::conversation::domains::Address;
use crate::syntax::{Node, digest_text};

/// The organization's allow list and block list.
pub fn lists_of_organization<'a>(plan: &Plan<'a>) -> (Option<Node<'a>>, Option<Node<'a>>) {
    let list = |key| plan.setting(&["organization_domains", key]).filter(|list| list.is_array());
    (list("allowed"), list("blocked"))
}

/// Whether an entry is a bare ASCII domain, with or without a path. Any other could pass for one that it is not.
pub fn is_comparable(entry: &str) -> bool {
    let host = Address::of(entry).host;
    let is_plain = host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-_".contains(&byte));
    entry.is_ascii()
        && is_plain
        && !host.is_empty()
        && !host.starts_with('.')
        && entry.starts_with(host)
        && !entry.contains("://")
}

/// A list indexed by host, so that comparing two long lists is not quadratic.
pub struct DomainList<'a> {
    /// Each entry, with the position of the one before it that has the same host.
    entries: Vec<(Node<'a>, Option<usize>)>,
    last_by_host: FxHashMap<u64, usize>,
}

impl<'a> DomainList<'a> {
    pub fn new(list: Node<'a>) -> Self {
        let (mut entries, mut last_by_host) = (Vec::new(), FxHashMap::default());
        for node in list.items() {
            if let Some(text) = node.as_str().filter(|text| is_comparable(text)) {
                let previous = last_by_host.insert(digest_text(&normal(Address::of(text).host)), entries.len());
                entries.push((node, previous));
            }
        }
        Self { entries, last_by_host }
    }

    /// An entry that covers all of this URL or entry. Hosts are compared by whole labels.
    pub fn covering(&self, text: &str) -> Option<Node<'a>> {
        let address = Address::of(text);
        let host = normal(address.host);
        let domains = std::iter::successors(Some(host.as_str()), |domain| Some(domain.split_once('.')?.1));
        let lasts = domains.filter(|it| it.len() <= LONGEST_DOMAIN).map(|it| self.last_by_host.get(&digest_text(it)));
        let positions =
            lasts.flat_map(|last| std::iter::successors(last.copied(), |&position| self.entries[position].1));
        let mut candidates = positions.map(|position| self.entries[position].0);
        candidates.find(|entry| covers_path(Address::of(entry.text()).path, address.path))
    }
}

const LONGEST_DOMAIN: usize = 253;

fn normal(host: &str) -> String {
    host.trim_end_matches('.').to_ascii_lowercase()
}

/// Whether a path is the pattern or lies under it. A `*` stands for any text.
fn covers_path(pattern: &str, path: &str) -> bool {
    let mut pieces = pattern.trim_end_matches('/').split('*');
    let Some(mut rest) = path.strip_prefix(pieces.next().unwrap_or_default()) else { return false };
    for piece in pieces {
        let Some((_, after)) = rest.split_once(piece) else { return false };
        rest = after;
    }
    pattern.is_empty() || pattern.contains('*') || rest.is_empty() || rest.starts_with(['/', '?', '#'])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::syntax::{Buffer, Tree};

    #[test]
    fn an_entry_covers_its_subdomains_and_what_lies_under_its_path() {
        let buffer =
            Buffer::input(r#"["Example.com", "docs.example.org/api", "docs.example.org/*/faq", "еxample.net"]"#);
        let tree = Tree::parse(&buffer);
        let list = DomainList::new(tree.root());
        for inside in ["example.com", "a.b.EXAMPLE.com.", "https://docs.example.org/api/v1", "docs.example.org/en/faq"]
        {
            assert!(list.covering(inside).is_some(), "{inside}");
        }
        let lookalikes =
            ["notexample.com", "example.com.example.net", "https://example.com@example.net/", "еxample.net"];
        for outside in lookalikes.into_iter().chain(["com", "docs.example.org", "docs.example.org/apis"]) {
            assert!(list.covering(outside).is_none(), "{outside}");
        }
    }
}
