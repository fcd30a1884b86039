//! Explains an issue code, an in-band error code, or the API's error text inside whatever surrounds it.

mod causes;
mod known;
mod path;

use serde::Serialize;

pub use causes::{Cause, causes_of};
pub use known::{Concern, KnownError};
pub use path::ApiPlace;

use crate::catalog::{self, HttpError, InBandError, Source};
use crate::formats::error_text::ErrorReport;
use crate::report::Evidence;
use crate::rules;

/// One possible cause of an error, or the meaning of a code.
#[derive(Debug, Clone, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct Explanation {
    /// The issue code under which `check` reports it.
    #[cfg_attr(not(target_arch = "wasm32"), schemars(with = "crate::schema::IssueCode"))]
    pub code: &'static str,
    /// The fault, in one line.
    pub summary: String,
    /// How it usually comes about.
    pub cause: &'static str,
    /// What to do.
    pub remedy: &'static str,
    pub sources: Vec<Evidence>,
    /// Where the error points, if it names a place.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub place: Option<ApiPlace>,
}

/// The likeliest first. It is empty for a text that is not known.
pub fn explain(query: &str) -> Vec<Explanation> {
    let word = query.trim_matches(|edge: char| edge.is_whitespace() || "`'\"\u{feff}".contains(edge));
    if let Some(rule) = rules::by_code(&word.to_ascii_lowercase()) {
        return vec![Cause::Rule(rule).into()];
    }
    let error = ErrorReport::read(query);
    let in_band = catalog::in_band_error(word).or_else(|| catalog::in_band_error(&error.code));
    let causes = causes_of(&error, query).into_iter().filter(|_| error.code.is_empty() || in_band.is_none());
    let mut found: Vec<_> = in_band.map(Explanation::from).into_iter().chain(causes.map(Explanation::from)).collect();
    if found.is_empty() {
        // Nearly every refusal is a 400, so that status explains nothing.
        let by_status = || catalog::HTTP_ERRORS.iter().find(|known| Some(known.status) == error.status);
        found.extend(error.kind.or_else(by_status).filter(|known| known.status != 400).map(Explanation::from));
    }
    let place = ApiPlace::named_in(&error.message);
    found.iter_mut().for_each(|explanation| explanation.place.clone_from(&place));
    found
}

impl Explanation {
    fn new(code: &'static str, summary: String, [cause, remedy]: [&'static str; 2], sources: &[Source]) -> Self {
        Self { code, summary, cause, remedy, sources: sources.iter().map(Evidence::from).collect(), place: None }
    }

    /// The words of a rule, under a more exact summary.
    fn under(code: &'static str, summary: String) -> Self {
        let rule = rules::by_code(code);
        Self::new(code, summary, rule.map_or([""; 2], |it| [it.why, it.help]), rule.map_or(&[], |it| it.sources))
    }
}

impl From<Cause> for Explanation {
    fn from(cause: Cause) -> Self {
        match cause {
            Cause::Rule(rule) => Self::under(rule.code, rule.summary.into()),
            Cause::Known(known) => {
                let code = if known.concern == Concern::Service { "api-failed" } else { "api-refused" };
                Self::new(code, known.summary.into(), [known.cause, known.remedy], &[known.source])
            }
        }
    }
}

impl From<&InBandError> for Explanation {
    fn from(error: &InBandError) -> Self {
        let summary = format!("A server call failed with `{}`: {}", error.code, error.meaning);
        Self { remedy: error.remedy, ..Self::under("server-call-failed", summary) }
    }
}

impl From<&HttpError> for Explanation {
    fn from(error: &HttpError) -> Self {
        let code = if error.status == 413 { "api-refused" } else { "api-failed" };
        Self::under(code, format!("{} `{}`: {}", error.status, error.name, error.meaning.trim_end_matches('.')))
    }
}
