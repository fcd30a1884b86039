//! The `anthropic-beta` and `anthropic-version` headers.

mod api_version_unknown;
mod beta_missing;
mod beta_obsolete;
mod beta_unlisted;
mod headers_unknown;
mod sdk_parameter_in_body;

use super::prelude::*;

family! {
    FAMILY = "betas",
    applies: |conversation| conversation.subject.is_some(),
    rules: [beta_missing, headers_unknown, beta_unlisted, beta_obsolete, sdk_parameter_in_body, api_version_unknown],
}

/// A feature in use that needs one of these beta values.
pub(super) struct Need<'a> {
    pub beta: &'static [&'static str],
    pub node: Node<'a>,
    pub feature: &'static str,
}

impl<'a> Need<'a> {
    /// Adds this to `unmet`, unless the request is known to meet it or it is there already.
    pub fn note(self, conversation: &Conversation, unmet: &mut Vec<Need<'a>>) {
        if conversation.envelope.has_beta(self.beta) != Some(true) && !unmet.iter().any(|need| need.beta == self.beta) {
            unmet.push(self);
        }
    }
}

/// Judges the needs that the walk of the shapes found unmet.
pub(super) fn judge<'a>(conversation: &Conversation<'a>, unmet: &mut Vec<Need<'a>>, out: &mut Reporter) {
    beta_missing::note_values(conversation, unmet);
    if conversation.envelope.headers_known {
        beta_missing::report(conversation, unmet, &mut out.under(&beta_missing::RULE));
    }
    headers_unknown::check(conversation, unmet, &mut out.under(&headers_unknown::RULE));
}

/// The needs that meeting another would not meet as well.
fn strictest<'n, 'a>(needs: &'n [Need<'a>]) -> impl Iterator<Item = &'n Need<'a>> {
    let covers = |other: &Need, need: &Need| other.beta.len() < need.beta.len() && need.beta.contains(&other.beta[0]);
    needs.iter().filter(move |need| !needs.iter().any(|other| covers(other, need)))
}
