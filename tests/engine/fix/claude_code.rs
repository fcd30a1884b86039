//! A repaired Claude Code transcript keeps its chain, and every line that is not ours to judge.

use turnlint::rules::examples::*;

use super::{ALL, fix};

fn line(uuid: &str, parent: &str, message: Value) -> Value {
    let id = (message["role"] == "assistant").then(|| format!("msg_{}", &uuid[..1]));
    let (parent, role) = (Some(parent).filter(|parent| !parent.is_empty()), message["role"].clone());
    json!({ "parentUuid": parent, "sessionId": "s", "type": role, "message": with(message, json!({ "id": id })), "uuid": uuid })
}

fn repair(lines: &[Value]) -> Vec<Value> {
    let text: String = lines.iter().map(|line| format!("{line}\r\n")).collect();
    let (output, outcome) = fix(&text, &ALL);
    assert!(outcome.report.valid, "{output}{:?}", outcome.unfixed);
    assert_eq!(output.matches('\n').count(), output.matches("\r\n").count());
    output.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn a_missing_result_gets_a_line_in_the_chain() {
    let snapshot = json!({ "type": "file-history-snapshot", "snapshot": [1, 2] });
    let lines = [
        line("a", "", ask()),
        line("b1", "a", assistant([client_call("toolu_1")])),
        line("b2", "b1", assistant([client_call("toolu_2")])),
        snapshot.clone(),
        line("c", "b2", user("Never mind.")),
    ];
    let fixed = repair(&lines);
    assert_eq!((&fixed[..3], &fixed[5]), (&lines[..3], &snapshot));
    for (at, parent, id) in [(3, 2, "toolu_1"), (4, 3, "toolu_2")] {
        assert_eq!((&fixed[at]["parentUuid"], &fixed[at]["sessionId"]), (&fixed[parent]["uuid"], &json!("s")));
        assert_eq!(fixed[at]["message"]["content"][0]["tool_use_id"], id);
    }
    assert_eq!(fixed[6], with(lines[4].clone(), json!({ "parentUuid": fixed[4]["uuid"] })));
}

#[test]
fn what_followed_a_dropped_line_follows_its_parent() {
    let fixed = repair(&[
        json!({ "type": "summary", "leafUuid": "b3" }),
        line("a", "", ask()),
        line("b1", "a", assistant([text("Searching.")])),
        line("b2", "b1", assistant([search_call("srvtoolu_1")])),
        line("b3", "b2", assistant([search_call("srvtoolu_2")])),
        json!({ "type": "progress", "uuid": "p", "parentUuid": "b3" }),
        line("c", "p", user("Well?")),
    ]);
    let links: Vec<_> = fixed.iter().map(|line| line["parentUuid"].as_str().or(line["leafUuid"].as_str())).collect();
    assert_eq!(links, [Some("b1"), None, Some("a"), Some("b1"), Some("p")]);
}

#[test]
fn a_server_result_rejoins_its_call_and_the_error_that_it_caused_goes() {
    let refusal = "API Error: 400 messages.1: `web_search` tool use with id `srvtoolu_1` was found without a \
                   corresponding `web_search_tool_result` block";
    let fixed = repair(&[
        line("a", "", ask()),
        line("b1", "a", assistant([search_call("srvtoolu_1")])),
        line("c", "b1", user("/rename ferries")),
        line("b2", "c", assistant([search_result("srvtoolu_1")])),
        line("b3", "b2", assistant([text("At 07:15.")])),
        line("d", "b3", user("And the last?")),
        with(line("e", "d", assistant([text(refusal)])), json!({ "isApiErrorMessage": true })),
    ]);
    assert_eq!(fixed[1]["message"]["content"], json!([search_call("srvtoolu_1"), search_result("srvtoolu_1")]));
    assert_eq!(fixed.iter().map(|line| &line["uuid"]).collect::<Vec<_>>(), ["a", "b1", "c", "b3", "d"]);
    assert_eq!(fixed[3]["parentUuid"], "c");
}

#[test]
fn dropping_the_newest_line_does_not_revive_a_rewound_branch() {
    let fixed = repair(&[
        line("a", "", ask()),
        line("b", "a", assistant([text("A rewound answer.")])),
        line("c", "a", assistant([search_result("srvtoolu_1")])),
    ]);
    assert_eq!(fixed.last().unwrap()["uuid"], "a");
}
