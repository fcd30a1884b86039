//! The API's own answer, where the input shows an error. It runs last, as it reads what the others found.

mod api_failed;
mod api_refused;

use crate::explain::{Cause, Concern, KnownError, causes_of};
use crate::formats::Response;
use crate::formats::error_text::{ErrorReport, api_path_in};
use crate::syntax::Node;

family! {
    FAMILY = "API verdict",
    applies: |conversation| {
        conversation.response.error.is_some() || conversation.response.status.is_some_and(|status| status >= 400)
    },
    rules: [api_refused, api_failed],
}

struct Verdict<'a> {
    /// Where the input has the message.
    said: Option<Node<'a>>,
    /// Without what gateways put around it.
    message: String,
    causes: Vec<Cause>,
    /// The error is about the request itself.
    is_refusal: bool,
}

impl<'a> Verdict<'a> {
    fn of(response: &Response<'a>) -> Self {
        let text = response.error.map_or("", Node::raw);
        let error = ErrorReport::read(text);
        let causes = causes_of(&error, text);
        let is_refusal = match (causes.first(), response.status.or(error.status)) {
            (Some(Cause::Known(known)), _) if known.concern == Concern::Service => false,
            (_, Some(status)) => matches!(status, 400 | 413 | 422),
            (cause, None) => cause.is_some() || api_path_in(&error.message).is_some(),
        };
        let said = response.error.map(|error| error.get("message").unwrap_or(error));
        Self { said, message: error.message, causes, is_refusal }
    }

    fn known(&self) -> Option<&'static KnownError> {
        match self.causes.first()? {
            Cause::Known(known) => Some(known),
            Cause::Rule(_) => None,
        }
    }

    /// The message, cut short between words if it is long.
    fn quote(&self) -> String {
        const LONGEST: usize = 300;
        match self.message.char_indices().nth(LONGEST) {
            Some((end, _)) => format!("{}…", self.message[..end].trim_end_matches(|last| last != ' ')),
            None => self.message.clone(),
        }
    }
}
