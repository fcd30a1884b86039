//! The domain lists of the web tools, and how an entry matches a host.

use super::Tool;
use crate::syntax::Node;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ListKind {
    Allowed,
    Blocked,
}

impl ListKind {
    pub const BOTH: [Self; 2] = [Self::Allowed, Self::Blocked];

    pub fn key(self) -> &'static str {
        match self {
            Self::Allowed => "allowed_domains",
            Self::Blocked => "blocked_domains",
        }
    }
}

/// A URL or a list's entry, split without being normalised.
#[derive(Clone, Copy)]
pub struct Address<'a> {
    pub scheme: Option<&'a str>,
    /// Without credentials or port.
    pub host: &'a str,
    pub has_port: bool,
    /// All that follows the host, from its `/`, `?` or `#` on.
    pub path: &'a str,
}

impl<'a> Address<'a> {
    pub fn of(text: &'a str) -> Self {
        let (scheme, rest) = match text.contains(':').then(|| text.split_once("://")).flatten() {
            Some((scheme, rest)) if !scheme.contains(['/', '?', '#']) => (Some(scheme), rest),
            _ => (None, text),
        };
        // Browsers end the host at a backslash too.
        let (authority, path) = rest
            .split_at(rest.bytes().position(|byte| matches!(byte, b'/' | b'?' | b'#' | b'\\')).unwrap_or(rest.len()));
        let with_port = authority.rsplit('@').next().unwrap_or(authority);
        let host =
            with_port.rsplit_once(':').filter(|(_, port)| !port.ends_with(']')).map_or(with_port, |(host, _)| host);
        Self { scheme, host, has_port: host.len() < with_port.len(), path }
    }

    pub fn has_path(&self) -> bool {
        !self.path.is_empty()
    }

    pub fn is_web_url(&self) -> bool {
        let is_http = |scheme: &str| scheme.eq_ignore_ascii_case("http") || scheme.eq_ignore_ascii_case("https");
        self.scheme.is_some_and(is_http) && !self.host.is_empty() && !self.host.contains(' ')
    }
}

/// Whether `host` is `domain` or lies under it. It compares by labels: `notexample.com` is not under `example.com`.
pub fn is_under(host: &str, domain: &str) -> bool {
    let (host, domain) = (host.trim_end_matches('.').as_bytes(), domain.trim_end_matches('.').as_bytes());
    let Some(start) = host.len().checked_sub(domain.len()) else { return false };
    !domain.is_empty() && host[start..].eq_ignore_ascii_case(domain) && (start == 0 || host[start - 1] == b'.')
}

/// One string of a domain list.
#[derive(Clone, Copy)]
pub struct Entry<'a> {
    pub node: Node<'a>,
    pub list: ListKind,
    pub text: &'a str,
    pub address: Address<'a>,
}

impl<'a> Tool<'a> {
    /// A web tool's list. Null counts as absent.
    pub fn domain_list(&self, list: ListKind) -> Option<Node<'a>> {
        self.is_web().then(|| self.node.get(list.key())).flatten()
    }

    /// The entries of both lists.
    pub fn domains(&self) -> impl Iterator<Item = Entry<'a>> {
        ListKind::BOTH.into_iter().flat_map(|list| {
            self.domain_list(list).into_iter().flat_map(Node::items).filter_map(move |node| {
                let text = node.as_str()?;
                Some(Entry { node, list, text, address: Address::of(text) })
            })
        })
    }
}
