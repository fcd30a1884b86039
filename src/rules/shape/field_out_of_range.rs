use super::naming::value_name;
use super::walk::Walk;
use crate::rules::prelude::*;

rule! {
    code: "field-out-of-range",
    level: Error,
    summary: "A number or a length is out of bounds",
    why: "The API's schema bounds the field, and refuses a request outside the bounds.",
    help: "Keep it within the bounds.",
    sources: [ApiRef, Sdk],
    api_errors: [
        "Input should be greater than",
        "Input should be less than",
        "String should have at",
        "List should have at most",
        "temperature: range",
        "request_too_large",
    ],
    check: Elsewhere,
}

/// A bound at the end of its type's range stands for none.
#[inline]
pub(super) fn check_number(walk: &mut Walk, node: Node, number: i64, least: i32, most: i32) {
    if number < least.into() && least != i32::MIN {
        report(walk, node, number, "", "at least", least.into());
    } else if number > most.into() && most != i32::MAX {
        report(walk, node, number, "", "at most", most.into());
    }
}

#[inline]
pub(super) fn check_length(walk: &mut Walk, node: Node, least: u16, most: u16) {
    let bytes = node.raw().len() - 2;
    if least == 1 && bytes > 0 && (most == u16::MAX || bytes <= most.into()) {
        return;
    }
    let length = node.text().chars().count() as i64;
    if length < least.into() {
        report(walk, node, length, " characters long", "at least", least.into());
    } else if length > most.into() {
        report(walk, node, length, " characters long", "at most", most.into());
    }
}

pub(super) fn report_count(walk: &mut Walk, node: Node, count: u32, most: u32) {
    report(walk, node, count.into(), " items long", "at most", most.into());
}

pub(super) fn check_temperature(walk: &mut Walk) {
    let is_outside = |node: &Node| node.as_thousandths().is_some_and(|value| !(0..=1000).contains(&value));
    if let Some(node) = walk.conversation.body.temperature.filter(is_outside) {
        walk.report(&RULE, node, format_args!("`temperature` is {node}, but must be from 0 to 1"))
            .source(catalog::Source::Corpus);
    }
}

pub(super) fn check_size(walk: &mut Walk) {
    const LIMIT: usize = 32 << 20;
    let Some(body) = walk.conversation.body.node.filter(|body| body.raw().len() > LIMIT) else { return };
    // The layout of a saved copy was not sent, so only strings are counted.
    let size: usize = body.descendants().filter(|node| node.is_string()).map(|node| node.raw().len()).sum();
    if size > LIMIT && !walk.conversation.envelope.in_batch {
        let message = format_args!("the request has {size} bytes or more, but must be at most 32 MB");
        let finding = walk.report(&RULE, body, message).source(catalog::Source::Errors);
        finding.help("Upload large files with the Files API, or drop old ones from the history.");
    }
}

#[cold]
fn report(walk: &mut Walk, node: Node, found: i64, unit: &str, side: &str, bound: i64) {
    if !walk.in_reply {
        let name = value_name(node);
        walk.report(&RULE, node, format_args!("{name} is {found}{unit}, but must be {side} {bound}"));
    }
}

examples! {
    fails: [
        declaring([with(search_tool(), json!({ "max_uses": 0 }))]),
        declaring([with(search_tool(), json!({ "user_location": { "type": "approximate", "country": "USA" } }))]),
        request(json!({ "max_tokens": 4096, "thinking": { "type": "enabled", "budget_tokens": 512 } })),
        request(json!({ "temperature": 1.5 })),
    ],
    passes: [
        declaring([with(search_tool(), json!({ "max_uses": 1, "user_location": { "type": "approximate", "country": "US" } }))]),
        request(json!({ "max_tokens": 0, "temperature": 1 })),
    ],
}
