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

use crate::conversation::domains::{Entry, ListKind};
use crate::conversation::{Conversation, Tool};

family! {
    FAMILY = "domains",
    applies: |conversation| {
        conversation.tools.all.iter().any(|tool| ListKind::BOTH.iter().any(|&list| tool.domain_list(list).is_some()))
    },
    rules: [
        domain_lists_both,
        domain_list_empty,
        domain_has_scheme,
        domain_wildcard,
        domain_malformed,
        domain_not_ascii,
        domain_path_on_fetch,
        domain_form_unsettled,
        result_outside_domains,
    ],
}

fn entries<'a>(conversation: &'a Conversation<'a>) -> impl Iterator<Item = (&'a Tool<'a>, Entry<'a>)> {
    conversation.tools.all.iter().flat_map(|tool| tool.domains().map(move |entry| (tool, entry)))
}
