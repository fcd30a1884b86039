//! The fault cases from public bug reports.

use std::fs;
use std::path::Path;

use super::{ALL, fix};
use crate::support::faults;

/// These keep an error or a warning: only their author can tell what was meant, or they are recorded responses.
const LEFT: &[&str] = &[
    "advisor-weaker-than-executor",
    "bedrock-web-search",
    "mcp-server-without-toolset",
    "pause-turn-treated-as-final",
    "paused-call-followed-by-user-text",
    "schema-top-level-one-of",
    "stream-block-index-reused",
    "stream-cut-off",
    "stream-tool-input-incomplete",
    "streamed-server-input-lost",
    "tool-name-repeated",
];

#[test]
fn every_case_that_can_be_repaired_is_and_its_twin_is_left_alone() {
    let mut left = Vec::new();
    for case in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases")).unwrap() {
        let case = case.unwrap();
        for file in fs::read_dir(case.path()).into_iter().flatten() {
            let path = file.unwrap().path();
            let input = fs::read_to_string(&path).unwrap();
            let (output, outcome) = fix(&input, &ALL);
            if path.file_stem().unwrap() == "good" {
                assert_eq!(output, input);
            } else if !faults(&outcome.report).is_empty() {
                left.push(case.file_name().into_string().unwrap());
            }
        }
    }
    left.sort();
    assert_eq!(left, LEFT);
}
