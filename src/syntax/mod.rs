//! Text to a tree with spans. Recovers from errors, and knows nothing of the API.

mod assembly;
mod binary;
mod buffer;
mod digest;
mod escapes;
pub mod literal;
mod node;
mod number;
mod parser;
mod path;
mod place;
mod quote;
pub mod shell;
mod slot;
mod source_map;
mod tokens;
mod transcription;
mod tree;
mod words;
pub mod yaml;

pub use assembly::Assembly;
pub use binary::{decode_base64, decode_hex};
pub use buffer::Buffer;
pub use digest::{digest_after, digest_bytes, digest_pair, digest_text};
pub use parser::{MAX_DEPTH, SyntaxError, SyntaxFault};
pub use path::Step;
pub use place::{ExcerptLine, Place, Position, Range};
pub use quote::write_json_string;
pub use slot::{Kind, MAX_VALUES, Node};
pub use source_map::SourceMap;
pub use transcription::Transcription;
pub use tree::Tree;
pub use words::{IS_WORD, same};
