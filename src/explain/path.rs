//! Puts the API's paths, such as `messages.3.content.1`, into words.

use serde::Serialize;

use crate::formats::error_text::api_path_in;

/// The place that an error names.
#[derive(Debug, Clone, PartialEq, Eq, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct ApiPlace {
    /// As the API wrote it, up to the block or tool.
    pub path: String,
    /// What that refers to.
    pub meaning: String,
}

impl ApiPlace {
    pub fn named_in(message: &str) -> Option<Self> {
        let steps: Vec<_> = message[api_path_in(message)?].split('.').take(4).collect();
        let nth = |step: usize| steps.get(step)?.parse().ok().map(ordinal);
        let (item, block) = (nth(1)?, nth(3).filter(|_| steps[0] == "messages" && steps[2] == "content"));
        let merged = "message, counting neighbouring messages of one role as one";
        let meaning = match (steps[0], &block) {
            ("messages", Some(block)) => format!("the {block} block of the {item} {merged}"),
            ("messages", None) => format!("the {item} {merged}"),
            (list, _) => format!("the {item} entry of `{list}`"),
        };
        Some(Self { path: steps[..if block.is_some() { 4 } else { 2 }].join("."), meaning })
    }
}

/// "1st" for the index 0.
fn ordinal(index: u32) -> String {
    let number = u64::from(index) + 1;
    let suffix = match (number % 100, number % 10) {
        (11..=13, _) => "th",
        (_, 1) => "st",
        (_, 2) => "nd",
        (_, 3) => "rd",
        _ => "th",
    };
    format!("{number}{suffix}")
}
