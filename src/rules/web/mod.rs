//! Web search and web fetch, apart from their domain lists.

mod call_input_doubtful;
mod call_input_undocumented;
mod citation_without_search;
mod fetch_unrestricted;
mod fetch_url_unseen;
mod max_uses_ignored;
mod url_source_unknown;
mod user_location_empty;

use crate::catalog::ToolFamily;
use crate::conversation::{Call, Conversation};
use crate::formats::Subject;
use crate::syntax::Node;

family! {
    FAMILY = "web tools",
    applies: |conversation| conversation.involves_server_tools(),
    rules: [
        citation_without_search,
        url_source_unknown,
        fetch_url_unseen,
        fetch_unrestricted,
        user_location_empty,
        max_uses_ignored,
        call_input_doubtful,
        call_input_undocumented,
    ],
}

/// The input of each web call, or an input that was given alone.
fn for_each_web_input(conversation: &Conversation, visit: &mut dyn FnMut(Node, Option<&Call>)) {
    if let Some(Subject::CallInput(input)) = conversation.subject {
        visit(input, None);
    }
    for call in conversation.server_calls() {
        if let (Some(ToolFamily::WebSearch | ToolFamily::WebFetch), Some(input)) = (call.family(), call.input()) {
            visit(input, Some(call));
        }
    }
}
