//! What is known of the API, as static data. A new tool version or model is one row.

pub mod betas;
mod blocks;
mod models;
mod outcomes;
mod platforms;
pub mod retention;
pub mod shapes;
mod sources;
mod tools;

pub use betas::{API_VERSIONS, BETAS, Beta, BetaStatus, beta};
pub use blocks::{BlockKind, SERVER_CALLS, ServerCall, server_call};
pub use models::{Lifecycle, MODELS, Model, PrefixCheck, Support, model};
pub use outcomes::{
    HTTP_ERRORS, HttpError, IN_BAND_ERRORS, InBandError, STOP_REASONS, StopReason, http_error, in_band_error,
    stop_reason,
};
pub use platforms::{Feature, Platform};
pub use shapes::tools::{BROWSER_MEMBERS, COMPUTER_MEMBERS};
pub use sources::Source;
pub use tools::{ALLOWED_CALLERS, CALLER_TYPES, TOOL_VERSIONS, ToolFamily, ToolVersion, tool_version};
