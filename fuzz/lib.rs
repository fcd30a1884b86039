//! What the fuzz targets share.

use serde_json::Value;
use turnlint::syntax::{Buffer, Transcription, Tree};

/// Fails if any range in a result lies outside the text.
pub fn assert_ranges_within(result: &impl serde::Serialize, text: &str) {
    fn visit(value: &Value, units: u64) {
        if let Some((start, end)) = value["start"]["offset"].as_u64().zip(value["end"]["offset"].as_u64()) {
            assert!(start <= end && end <= units, "{value} is not within {units} units");
        }
        let members = value.as_object().into_iter().flat_map(|object| object.values());
        members.chain(value.as_array().into_iter().flatten()).for_each(|inner| visit(inner, units));
    }
    visit(&serde_json::to_value(result).unwrap(), text.encode_utf16().count() as u64);
}

/// Fails unless every value that was read from another notation leads back to whole characters of the text.
pub fn assert_maps_back(json: Transcription, text: &str) {
    let input = Buffer::input(text);
    let buffer = json.finish(&input);
    for node in Tree::parse(&buffer).root().descendants() {
        assert!(text.get(node.place().bytes).is_some(), "{node} is at {:?}", node.place().bytes);
    }
}

/// Mostly changes whole JSON values, since changed bytes seldom get past the parser to the rules.
pub fn mutate_values(data: &mut [u8], size: usize, max_size: usize, seed: u32) -> usize {
    let text = str::from_utf8(&data[..size]).ok().filter(|_| !seed.is_multiple_of(3));
    match text.map(|text| transplant(text, seed as usize / 3)).filter(|changed| changed.len() <= max_size) {
        Some(changed) => {
            data[..changed.len()].copy_from_slice(changed.as_bytes());
            changed.len()
        }
        None => libfuzzer_sys::fuzzer_mutate(data, size, max_size),
    }
}

/// Puts one value in another's place, or beside it.
fn transplant(text: &str, choice: usize) -> String {
    const ODD: [&str; 8] = ["null", "[]", "{}", "\"\"", "...", "true", "1e999", "\"\\ud800\""];
    let buffer = Buffer::input(text);
    let tree = Tree::parse(&buffer);
    let nodes: Vec<_> = tree.root().descendants().collect();
    let (way, choice) = (choice % 4, choice / 4);
    let (target, choice) = (nodes[choice % nodes.len()], choice / nodes.len());
    let kin: Vec<_> = nodes.iter().filter(|node| node.kind() == target.kind()).collect();
    let donor = kin[choice % kin.len()].raw();
    let new = match way {
        0 => ODD[choice % ODD.len()].to_owned(),
        1 if target.parent().is_some_and(|parent| parent.is_array()) => [donor, target.raw()].join(","),
        _ => donor.to_owned(),
    };
    [&text[..target.span().start], &new, &text[target.span().end..]].concat()
}
