//! Runs the layers: takes input, has the readers yield exchanges, runs the rules on each, and gathers a report.

mod carried;
mod checker;
mod governance;
mod ledger;
mod session;
mod settings;

pub(crate) use carried::Carried;
pub use session::{MAX_DOCUMENT_BYTES, Session};
pub use settings::Settings;
