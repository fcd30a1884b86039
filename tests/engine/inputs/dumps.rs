use turnlint::Options;
use turnlint::report::InputKind;
use turnlint::rules::examples::*;

use super::writers::{Style, dump};
use super::{culprit, issue};
use crate::support::{check, codes, faults};

fn check_file(name: &str, text: &str) -> turnlint::Report {
    turnlint::check(text, &Options { filename: Some(name.into()), ..Options::default() }).unwrap()
}

fn orphan() -> Value {
    request(json!({ "messages": [user([client_result("toolu_1")])] }))
}

#[test]
fn what_is_elided_or_not_static_is_said_and_draws_no_fault() {
    for text in [
        "{\n  model: 'claude-sonnet-4-6',\n  max_tokens: 1024,\n  messages: [ { role: 'user', content: [Array] }, [Object] ],\n  tools: [ [Object], ... 12 more items ]\n}",
        "{ model: 'claude-sonnet-4-6', max_tokens: 5, messages: [{ role: 'user', content: 'Hi'... 900 more characters }] }",
        "{'model': 'claude-sonnet-4-6', 'max_tokens': 1024, 'messages': [{...}, {'role': <Role.USER: 'user'>, 'content': [...]}]}",
        "client.messages.create({ ...defaults, model: process.env.MODEL!, messages, system: `Be ${tone}`, tools: list.map((it) => it.tool) })",
        "client.messages.create({ model, max_tokens: 4 * 1024, messages: [...history, { role: 'user' as const, content: fast ? 'a' : '' }] })",
        "client.beta.messages.create(\n  model=MODEL,  # it's set above\n  messages=[{'role': r, 'content': f'{c}'} for r, c in turns],\n  **extra,\n)",
        "client.messages.create(model='claude-sonnet-4-6', max_tokens=1_024, messages=[HumanMessage(content='Hi')], timeout=5)",
        r#"{"model": MODEL, "max_tokens": 1024, "messages": history + [{"role": "user", "content": ""}]}"#,
        r#"curl https://api.anthropic.com/v1/messages -d '{"model": "'"$MODEL"'", "max_tokens": '$N', "messages": [...]}'"#,
    ] {
        let report = check(text);
        assert_eq!((report.kind, codes(&report)), (InputKind::Request, vec!["input-elided"]), "{text}");
    }
}

#[test]
fn what_is_not_given_is_not_sent() {
    for text in [
        "{model: 'claude-sonnet-4-6', max_tokens: 5, top_k: undefined, messages: [{role: 'user', content: 'Hi'}]}",
        "{'model': 'claude-sonnet-4-6', 'max_tokens': 5, 'top_k': NOT_GIVEN, 'top_p': <anthropic.Omit object at 0x1>, 'messages': ({'role': 'user', 'content': 'Hi'},)}",
        "client.messages.count_tokens(model='claude-sonnet-4-6', messages=[dict(role='user', content='''Hi\nthere''')])",
    ] {
        assert_eq!(codes(&check(text)), [""; 0], "{text}");
    }
}

#[test]
fn a_dump_says_its_form_and_keeps_plain_pointers() {
    for (style, form) in [(Style::Pprint, "Python dump"), (Style::Node, "JavaScript dump")] {
        let report = check(dump(&orphan(), style));
        assert_eq!((report.form, faults(&report)), (Some(form), faults(&check(orphan()))));
    }
    assert_eq!(check(orphan()).form, None);
}

#[test]
fn a_dump_that_is_cut_off_names_the_place_and_the_rest_is_checked() {
    let whole = dump(&with(orphan(), json!({ "system": "Be brief, and kind" })), Style::Repr);
    let text = format!("{}\nINFO next line", &whole[..whole.find(", and").unwrap()]);
    let report = check(text.as_str());
    assert_eq!(codes(&report), ["input-cut-off", "tool-result-orphaned"]);
    assert_eq!(culprit(&text, issue(&report, "input-cut-off")), "'Be brief");
}

#[test]
fn a_fault_of_syntax_is_not_taken_for_a_dialect() {
    let start = r#"{"model": "claude-sonnet-4-6", "max_tokens": 5, "messages": [{"role": "user", "content": "Hi"}]"#;
    for (end, place) in
        [(r#" "top_k": 1}"#, "\""), (r#", "stream": tru}"#, "tru"), (r#", top_k": 1}"#, "top_k"), ("}}", "}")]
    {
        let text = format!("{start}{end}");
        let report = check_file("request.json", &text);
        assert_eq!(culprit(&text, issue(&report, "syntax-error")), place);
    }
    let text = "{'model': 'claude-sonnet-4-6' 'max_tokens': 5, 'messages': []}";
    assert_eq!(issue(&check(text), "syntax-error").range.unwrap().start.column, 31);
}

#[test]
fn printed_events_are_one_stream() {
    let events = [message_start()].into_iter().chain(text_events(0)).chain([message_delta("end_turn"), message_stop()]);
    let report = check(events.map(|event| dump(&event, Style::Pprint) + "\n").collect::<String>());
    assert_eq!((report.kind, codes(&report)), (InputKind::Stream, vec![]));
}

#[test]
fn files_that_are_not_ours_stay_unknown() {
    for (name, text) in [
        ("tsconfig.json", "{\n  // strict\n  \"compilerOptions\": { \"strict\": true, },\n}"),
        ("package.json", r#"{"name": "x" "fields": [{"type": "text"}], "scripts": {"#),
        ("en.json", r#"{"messages": {"hello": "Hello"}}"#),
        ("broker.json", r#"{"exchanges": [{"name": "orders"}]}"#),
        ("issue.json", r#"{"url": "https://example.com/1", "body": "It fails"}"#),
        ("ci.yml", "on: push\njobs:\n  a: { type: text }\n  b: [unclosed"),
        ("prompt.yml", "model: gpt-5\nmessages: [{role: user, content: Hi}]"),
        ("pact.yaml", "interactions:\n- request: {method: GET, path: /users}\n  response: {status: 200}"),
        ("notes.txt", "Use { type: 'text' } here. It's [fine]."),
    ] {
        let report = check_file(name, text);
        assert_eq!((report.kind, report.valid), (InputKind::Unknown, false), "{name}");
    }
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        cases: 600,
        rng_seed: proptest::test_runner::RngSeed::Fixed(5),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn no_mutation_of_a_dump_panics_or_leaves_the_text(
        form in 0..6_usize,
        edits in proptest::collection::vec((0..900_usize, 0..4_usize, "[\\]\\[{}()'\"`\\\\$é😀\n:,.<*&#|uxf-]{0,3}"), 1..6),
    ) {
        let body = chat([search_tool()], [assistant([search_call("srvtoolu_1"), text("é \"q\"\n😀")]), ask()]);
        let cassette = json!({ "interactions": [unanswered(body.to_string().into())] });
        let forms = [
            dump(&body, Style::Pprint),
            format!("```js\n{}\n```\nAPI Error: 400 {{\"message\":\"messages.1: é\"}}", dump(&body, Style::Node)),
            format!("curl https://a/v1/messages -H 'a: é' -d '{body}'"),
            format!("curl https://a/v1/messages -d @- <<EOF\n{body}\nEOF"),
            json!(body.to_string()).to_string(),
            super::writers::yaml(&cassette, 0),
        ];
        let mut text: Vec<_> = forms[form].chars().collect();
        for (at, removed, added) in edits {
            let at = at % (text.len() - removed);
            text.splice(at..at + removed, added.chars());
        }
        let text = String::from_iter(text);
        let report = turnlint::check(&text, &Options { excerpts: true, ..Options::default() }).unwrap();
        report.issues.iter().for_each(|issue| drop(culprit(&text, issue)));
    }
}

#[test]
fn a_fault_is_placed_on_whole_characters() {
    let text = "{'model': 'claude-sonnet-4-6', 'max_tokens': 1, 'messages': [None 韊]}";
    let json = turnlint::syntax::literal::Literal::read(text, 0).json;
    let input = turnlint::syntax::Buffer::input(text);
    let buffer = json.finish(&input);
    let tree = turnlint::syntax::Tree::parse(&buffer);
    assert!(tree.root().descendants().all(|node| text.get(node.place().bytes).is_some()));
}

#[test]
fn a_cassette_in_a_fence_is_read() {
    let body = request(json!({ "max_tokens": "many" }));
    let text =
        format!("It fails on:\n\n```yaml\ninteractions:\n- request:\n    uri: /v1/messages\n    body: '{body}'\n```\n");
    assert_eq!(culprit(&text, issue(&check(text.as_str()), "field-wrong-type")), "\"many\"");
}
