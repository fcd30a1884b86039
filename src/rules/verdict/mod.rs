//! The API's own answer, where a capture shows an error. It runs last, as it reads what the others found.

mod api_failed;
mod api_refused;

use super::Family;
use crate::formats::Response;
use crate::syntax::Node;

pub static FAMILY: Family = Family {
    name: "API verdict",
    applies: |conversation| {
        conversation.response.error.is_some() || conversation.response.status.is_some_and(|status| status >= 400)
    },
    rules: &[&api_refused::RULE, &api_failed::RULE],
};

/// Whether the error is about the request itself.
fn is_refusal(response: &Response) -> bool {
    match response.status {
        Some(status) => matches!(status, 400 | 413 | 422),
        None => {
            matches!(response.error.and_then(Node::tag), None | Some("invalid_request_error" | "request_too_large"))
        }
    }
}
