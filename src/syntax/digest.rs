//! Digests that let values be compared after their text is gone.

use xxhash_rust::xxh64::xxh64;

use super::{Kind, Node, escapes};

pub fn digest_text(text: &str) -> u64 {
    digest_bytes(text.as_bytes())
}

pub fn digest_bytes(bytes: &[u8]) -> u64 {
    xxh64(bytes, 0)
}

/// The digest of a text that follows whatever `first` is the digest of.
pub fn digest_after(first: u64, text: &str) -> u64 {
    xxh64(text.as_bytes(), first)
}

/// Combines two digests, minding their order.
pub fn digest_pair(first: u64, second: u64) -> u64 {
    xxh64(&second.to_le_bytes(), first)
}

impl Node<'_> {
    /// Equal for values that differ only in layout, escapes, key order, or null against absent.
    pub fn digest(self) -> u64 {
        self.digest_without(&[])
    }

    /// Like [`Node::digest`], but blind to members with these keys, at any depth.
    pub fn digest_without(self, ignored: &[&str]) -> u64 {
        let content = match self.kind() {
            Kind::String => {
                let raw = self.raw_content().unwrap_or_default();
                if self.has_escapes() { digest_text(&escapes::unescape(raw)) } else { digest_text(raw) }
            }
            Kind::Number => self.as_thousandths().unwrap_or_default() as u64,
            Kind::Array => self.items().fold(0, |digest, item| digest_pair(digest, item.digest_without(ignored))),
            Kind::Object => self
                .members()
                .filter(|(key, value)| !value.is_null() && !ignored.iter().any(|name| key.is(name)))
                .map(|(key, value)| digest_pair(key.digest(), value.digest_without(ignored)))
                .fold(0, u64::wrapping_add),
            _ => 0,
        };
        digest_pair(self.kind() as u64, content)
    }
}
