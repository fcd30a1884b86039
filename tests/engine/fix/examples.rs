//! Every rule's examples, put through `fix`.

use turnlint::fix::{FixOptions, Only};
use turnlint::rules;

use super::{ALL, SAFE, errors, fix};
use crate::support::check;

#[test]
fn the_fixes_of_a_failing_example_settle_and_add_no_error() {
    let mut complaints = Vec::new();
    for rule in rules::all() {
        for (position, example) in (rule.examples)().fails.into_iter().enumerate() {
            let before = check(example.as_str());
            let one_by_one = before.issues.iter().filter(|issue| issue.fix.is_some()).map(|issue| FixOptions {
                only: Some(Only { code: issue.code.into(), pointer: issue.pointer.clone() }),
                ..SAFE
            });
            for wanted in [SAFE, ALL].into_iter().chain(one_by_one) {
                let (output, outcome) = fix(&example, &wanted);
                let adds_error = errors(&outcome.report).iter().any(|code| !errors(&before).contains(code));
                let is_unsettled = wanted.with_unsafe && outcome.report.issues.iter().any(|issue| issue.fix.is_some());
                let does_nothing = wanted.only.is_some() && output == example;
                if adds_error || is_unsettled || does_nothing {
                    let left = errors(&outcome.report);
                    complaints.push(format!("{} fails[{position}] with {wanted:?} leaves {left:?}", rule.code));
                }
            }
        }
    }
    assert!(complaints.is_empty(), "\n{}", complaints.join("\n"));
}

#[test]
fn a_passing_example_comes_back_identical() {
    for rule in rules::all() {
        for example in (rule.examples)().passes {
            assert_eq!(fix(&example, &ALL).0, example, "{}", rule.code);
        }
    }
}
