//! Text to a tree with spans. Recovers from errors, and knows nothing of the API.

mod assembly;
mod buffer;
mod digest;
mod escapes;
mod node;
mod number;
mod parser;
mod path;
mod place;
mod quote;
mod source_map;
mod tokens;
mod tree;

pub use assembly::Assembly;
pub use buffer::Buffer;
pub use digest::{digest_pair, digest_text};
pub use node::Node;
pub use parser::{MAX_DEPTH, SyntaxError, SyntaxFault};
pub use path::Step;
pub use place::{ExcerptLine, Place, Position, Range};
pub use quote::write_json_string;
pub use source_map::SourceMap;
pub use tree::{Kind, Tree};
