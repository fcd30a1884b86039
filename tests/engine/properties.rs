//! Valid conversations pass, and each single fault is reported once.

use std::cell::RefCell;
use std::collections::HashSet;

use proptest::prelude::*;
use turnlint::rules::examples::{Value, json, response, with};

use crate::generate::{self, Damaged};
use crate::support::{check, faults};

#[test]
fn a_valid_conversation_draws_no_fault_and_no_gap() {
    let result = generate::runner(200).run(&generate::conversation(), |request| {
        let report = check(request);
        prop_assert_eq!(faults(&report), Vec::<String>::new());
        prop_assert!(report.valid && report.coverage_gaps.is_empty(), "{:?}", report.coverage_gaps);
        Ok(())
    });
    result.unwrap();
}

#[test]
fn one_damage_draws_exactly_its_fault_once() {
    let tried = RefCell::new(HashSet::new());
    let result = generate::runner(1000).run(&generate::damaged(), |Damaged { request, damage, code }| {
        tried.borrow_mut().insert(damage);
        let found = faults(&check(request));
        prop_assert!(found.len() == 1 && found[0].starts_with(&format!("{code} ")), "{damage}: {found:?}");
        Ok(())
    });
    result.unwrap();
    assert_eq!(tried.into_inner().len(), generate::damage_count());
}

/// The exchanges that would have led to this request.
fn transcript_of(request: &Value) -> Vec<Value> {
    let messages = request["messages"].as_array().unwrap();
    let replies = messages.iter().enumerate().filter(|(_, message)| message["role"] == "assistant");
    let exchanges = replies.map(|(position, reply)| {
        let stop_reason = match reply["content"].as_array().unwrap().last().unwrap()["type"].as_str().unwrap() {
            "tool_use" => "tool_use",
            "server_tool_use" => "pause_turn",
            _ => "end_turn",
        };
        let usage = json!({ "usage": { "input_tokens": 1, "output_tokens": 1, "iterations": [{ "type": "advisor_message" }] } });
        let sent = with(request.clone(), json!({ "messages": messages[..position] }));
        json!({ "request": sent, "response": with(response(reply["content"].clone(), stop_reason), usage) })
    });
    exchanges.chain([json!({ "request": request })]).collect()
}

#[test]
fn a_faithful_transcript_draws_no_fault() {
    let result = generate::runner(60).run(&generate::conversation(), |request| {
        prop_assert_eq!(faults(&check(transcript_of(&request))), Vec::<String>::new());
        Ok(())
    });
    result.unwrap();
}

#[test]
fn text_cut_anywhere_draws_only_that() {
    let cuts = (generate::conversation(), any::<prop::sample::Index>());
    let result = generate::runner(400).run(&cuts, |(request, cut)| {
        let text = request.to_string();
        let start = text.find("\"messages\"").unwrap() + 20;
        let kept: String = text.chars().take(start + cut.index(text.chars().count() - start)).collect();
        let found = faults(&check(kept.as_str()));
        prop_assert!(found.len() == 1 && found[0].starts_with("input-cut-off "), "{found:?} in {kept}");
        Ok(())
    });
    result.unwrap();
}
