//! The domain lists of web search and web fetch.

mod domain_form_unsettled;
mod domain_has_scheme;
mod domain_list_empty;
mod domain_lists_both;
mod domain_malformed;
mod domain_not_ascii;
mod domain_path_on_fetch;
mod domain_wildcard;
mod result_outside_domains;

use super::Family;
use crate::conversation::domains::{Entry, ListKind};
use crate::conversation::{Conversation, Tool};

pub static FAMILY: Family = Family {
    name: "domains",
    applies: |conversation| {
        conversation.tools.all.iter().any(|tool| ListKind::BOTH.iter().any(|&list| tool.domain_list(list).is_some()))
    },
    rules: &[
        &domain_lists_both::RULE,
        &domain_list_empty::RULE,
        &domain_has_scheme::RULE,
        &domain_wildcard::RULE,
        &domain_malformed::RULE,
        &domain_not_ascii::RULE,
        &domain_path_on_fetch::RULE,
        &domain_form_unsettled::RULE,
        &result_outside_domains::RULE,
    ],
};

fn entries<'a>(conversation: &'a Conversation<'a>) -> impl Iterator<Item = (&'a Tool<'a>, Entry<'a>)> {
    conversation.tools.all.iter().flat_map(|tool| tool.domains().map(move |entry| (tool, entry)))
}
