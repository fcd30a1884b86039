//! On damaged conversations, fixing settles, adds no error and keeps the user's words.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::TestError;
use turnlint::fix::{FixOptions, Only};
use turnlint::rules::examples::{Value, json, text, with};

use super::{ALL, SAFE, errors, fix};
use crate::generate::{self, Damaged};
use crate::support::check;

/// One model binds thinking to what precedes it, and one does not.
const MODELS: &[&str] = &["claude-sonnet-4-6", "claude-opus-5-6"];

fn on_model(request: Value, model: &str) -> Value {
    let mut request = with(request, json!({ "model": model }));
    for advisor in request["tools"].as_array_mut().unwrap().iter_mut().filter(|tool| tool["name"] == "advisor") {
        advisor["model"] = json!("claude-opus-5-6");
    }
    request
}

fn blocks<'a>(request: &'a Value, role: &'a str) -> impl Iterator<Item = &'a Value> {
    let messages = request["messages"].as_array().unwrap().iter().filter(move |message| message["role"] == role);
    messages.flat_map(|message| message["content"].as_array().unwrap())
}

fn user_texts(request: &Value) -> Vec<&str> {
    blocks(request, "user").filter_map(|block| block["text"].as_str()).filter(|text| !text.is_empty()).collect()
}

/// Signatures, encrypted values and successful client results: what only the API or a tool can make.
fn unforgeable(value: &Value, found: &mut Vec<String>) {
    if value["type"] == "tool_result" && value["is_error"] != true && value["content"].is_string() {
        found.push(value["content"].to_string());
    }
    for (key, member) in value.as_object().into_iter().flatten() {
        found.extend((key == "signature" || key.starts_with("encrypted_")).then(|| member.to_string()));
        unforgeable(member, found);
    }
    value.as_array().into_iter().flatten().for_each(|item| unforgeable(item, found));
}

/// What every repair must hold to. Gives the errors that are left.
fn fixes_soundly(request: &Value, wanted: &FixOptions) -> Result<Vec<&'static str>, TestCaseError> {
    let input = format!("{request:#}");
    let (output, outcome) = fix(&input, wanted);
    let fixed: Value = serde_json::from_str(&output)?;
    prop_assert_eq!(&output, &format!("{fixed:#}"), "the layout is kept");
    prop_assert!(wanted.only.is_some() || fix(&output, wanted).0 == output, "it settles");

    let mut kept = user_texts(&fixed);
    for said in user_texts(request) {
        let position = kept.iter().position(|text| *text == said);
        prop_assert!(position.map(|position| kept.remove(position)).is_some(), "`{said}` is lost");
    }
    let (mut before, mut after) = (Vec::new(), Vec::new());
    unforgeable(request, &mut before);
    unforgeable(&fixed, &mut after);
    prop_assert!(
        after.len() <= before.len() && after.iter().all(|value| before.contains(value)),
        "nothing is invented"
    );
    Ok(errors(&outcome.report))
}

#[test]
fn sound_input_is_left_alone() {
    let result = generate::runner(100).run(&generate::conversation(), |request| {
        let input = request.to_string();
        let (output, outcome) = fix(&input, &ALL);
        prop_assert!(output == input && outcome.applied.is_empty());
        Ok(())
    });
    result.unwrap();
}

#[test]
fn any_one_fault_is_repaired() {
    let cases = (generate::damaged(), select(MODELS));
    let result = generate::runner(300).run(&cases, |(Damaged { request, damage, .. }, model)| {
        let request = on_model(request, model);
        let before = check(request.clone());
        let left = fixes_soundly(&request, &SAFE)?;
        prop_assert!(left.iter().all(|code| errors(&before).contains(code)), "{damage}, safely: {left:?}");
        prop_assert_eq!(fixes_soundly(&request, &ALL)?, Vec::<&str>::new(), "{}", damage);

        let issue = before.issues.iter().find(|issue| issue.fix.is_some());
        let only = issue.map(|issue| Only { code: issue.code.into(), pointer: issue.pointer.clone() });
        prop_assert_eq!(fixes_soundly(&request, &FixOptions { only, ..SAFE })?, Vec::<&str>::new(), "{} alone", damage);
        Ok(())
    });
    assert_passed(result);
}

/// Leaves out the failing input, which is long.
fn assert_passed<T>(result: Result<(), TestError<T>>) {
    if let Err(TestError::Fail(reason, _) | TestError::Abort(reason)) = result {
        panic!("{reason}");
    }
}

/// Drops, copies or moves a block or a message, as careless trimming and retrying do.
fn mangle(request: &mut Value, (how, from, to, block): (u8, Index, Index, Index)) {
    let messages = request["messages"].as_array_mut().unwrap();
    // The opening question stays, or nothing might be left to repair.
    if messages.len() < 2 {
        return;
    }
    let [from, to] = [from, to].map(|choice| 1 + choice.index(messages.len() - 1));
    let same_role = messages[from]["role"] == messages[to]["role"];
    let content = messages[from]["content"].as_array_mut().unwrap();
    let at = block.index(content.len().max(1));
    match how {
        0 => _ = messages.remove(from),
        1 => {
            let copy = messages[from].clone();
            messages.insert(from, copy);
        }
        2 => content.insert(at, text("And another thing.")),
        _ if content.is_empty() => {}
        3 => _ = content.remove(at),
        4 => content.insert(at, content[at].clone()),
        5 => content.rotate_left(at),
        _ if same_role => {
            let moved = content.remove(at);
            messages[to]["content"].as_array_mut().unwrap().push(moved);
        }
        _ => {}
    }
}

fn outline(request: &Value) -> String {
    let block = |block: &Value| {
        format!(
            "{} {} ",
            block["type"],
            [&block["id"], &block["tool_use_id"]].iter().find_map(|id| id.as_str()).unwrap_or("")
        )
    };
    let message = |message: &Value| {
        format!(
            "\n{}: {}",
            message["role"],
            message["content"].as_array().unwrap().iter().map(block).collect::<String>()
        )
    };
    request["messages"].as_array().unwrap().iter().map(message).collect()
}

#[test]
fn many_faults_at_once_are_repaired() {
    let strokes = prop::collection::vec((0..7_u8, any::<Index>(), any::<Index>(), any::<Index>()), 1..6);
    let cases = (generate::conversation(), strokes, select(MODELS));
    let result = generate::runner(300).run(&cases, |(request, strokes, model)| {
        let mut request = on_model(request, model);
        strokes.into_iter().for_each(|stroke| mangle(&mut request, stroke));
        let shown = outline(&request);
        let in_case = |error: TestCaseError| TestCaseError::fail(format!("{error} in {shown}"));
        fixes_soundly(&request, &SAFE).map_err(in_case)?;
        prop_assert_eq!(fixes_soundly(&request, &ALL).map_err(in_case)?, Vec::<&str>::new(), "{}", shown);
        Ok(())
    });
    assert_passed(result);
}
