//! Every rule's examples, written in every form, draw what they draw as JSON, at the same text.

use turnlint::report::{InputKind, Report};
use turnlint::rules::{self, examples::*};

use super::culprit;
use super::writers::{Style, URL, base64, dump, gzip, wire, yaml};
use crate::support::{check, codes};

fn examples() -> impl Iterator<Item = Value> {
    let texts = rules::all().filter(|rule| rule.family() != "input").flat_map(|rule| {
        let examples = (rule.examples)();
        examples.fails.into_iter().chain(examples.passes)
    });
    // Some examples are about their very text, such as a repeated key.
    texts.filter_map(|text| serde_json::from_str(&text).ok().filter(|value: &Value| format!("{value:#}") == text))
}

fn examples_of(kinds: &[InputKind]) -> Vec<Value> {
    let examples: Vec<_> = examples().filter(|example| kinds.contains(&check(example.clone()).kind)).collect();
    assert!(examples.len() > 20);
    examples
}

/// The letters and digits of each issue's text, which no notation changes.
fn culprits(text: &str, report: &Report) -> Vec<String> {
    let essence = |culprit: String| {
        let respelt = [("Block(", ""), ("cache_hint=None", ""), ("None", "null"), ("\\n", ""), ("\\r", "")];
        let culprit = respelt.iter().fold(culprit, |text, (from, to)| text.replace(from, to));
        culprit.to_lowercase().chars().filter(char::is_ascii_alphanumeric).collect()
    };
    report.issues.iter().map(|issue| essence(culprit(text, issue))).collect()
}

fn assert_same(clean: &Value, text: &str, compares_text: bool) {
    let clean = format!("{clean:#}");
    let (expected, report) = (check(clean.as_str()), check(text));
    let sorted = |mut items: Vec<String>| {
        items.sort();
        items
    };
    let named = |report: &Report| sorted(codes(report).into_iter().map(String::from).collect());
    assert_eq!(named(&report), named(&expected), "{text}");
    if compares_text {
        let is_short = |culprit: &String| !culprit.contains("body");
        let short = |text, report| sorted(culprits(text, report).into_iter().filter(is_short).collect());
        let (found, wanted) = (short(text, &report), short(&clean, &expected));
        assert!(wanted.iter().all(|culprit| found.contains(culprit)), "{found:?} {wanted:?} {text}");
    }
}

#[test]
fn in_dumps() {
    use InputKind::*;
    for example in examples_of(&[Request, Messages, Fragment, Response, Transcript, Trace]) {
        let (compact, pretty) = (example.to_string(), format!("{example:#}"));
        for text in [
            dump(&example, Style::Repr),
            dump(&example, Style::Pprint),
            dump(&example, Style::Node),
            format!("// é\r\n{}", pretty.replace('\n', "\r\n")),
            format!("It's broken [again], see {{this}}:\n\n```json\n{pretty}\n```\n\nWhy?"),
            format!("```python\n{}\n```", dump(&example, Style::Repr)),
            json!(compact).to_string(),
            json!(json!(compact).to_string()).to_string(),
        ] {
            assert_same(&example, &text, true);
        }
    }
}

#[test]
fn in_commands_logs_and_source_code() {
    for body in examples_of(&[InputKind::Request]) {
        let pretty = format!("{body:#}");
        let arguments =
            body.as_object().unwrap().iter().map(|(key, value)| format!("{key}={},\n", dump(value, Style::Repr)));
        if body.get("output_format").is_none()
            && body.as_object().unwrap().keys().all(|key| !key.starts_with("extra") && key != "timeout")
        {
            assert_same(&body, &format!("reply = client.messages.create(\n{})", arguments.collect::<String>()), true);
        }
        let call = format!("async function f() {{\n  await client.messages.create({});\n}}", dump(&body, Style::Node));
        assert_same(&body, &call, true);

        let sent = json!({ "request": { "url": URL, "headers": { "anthropic-version": "2023-06-01" }, "body": body } });
        let curl = format!("$ curl {URL} \\\n  -H \"x-api-key: $KEY\" \\\n  --header 'anthropic-version: 2023-06-01'");
        let options = json!({ "method": "post", "url": URL, "headers": sent["request"]["headers"], "json_data": body });
        for text in [
            format!("{curl} \\\n  -d '{}'", pretty.replace('\'', "'\\''")),
            format!("{curl} --data-raw $'{}'", body.to_string().replace('\\', "\\\\").replace('\'', "\\'")),
            format!("{curl} -d @- <<'EOF'\n{pretty}\nEOF\n"),
            format!("[2026-01-02 10:00:00 - anthropic] Request options: {}\nSending", dump(&options, Style::Repr)),
        ] {
            assert_same(&sent, &text, !codes(&check(sent.clone())).contains(&"beta-missing"));
        }
    }
}

/// An exchange with everything that a recorder would keep.
fn recorded(exchange: &Value) -> Value {
    let (request, response) = (&exchange["request"], &exchange["response"]);
    let url = request.get("url").cloned().unwrap_or(json!(URL));
    let headers = request.get("headers").cloned().unwrap_or(json!({}));
    let response = json!({ "status": response.get("status").unwrap_or(&json!(200)), "body": response.get("body").unwrap_or(&json!("")) });
    json!({ "request": { "url": url, "headers": headers, "body": request["body"] }, "response": response })
}

fn logs() -> Vec<Vec<Value>> {
    let as_log = |example: Value| match example {
        Value::Array(entries) => entries,
        _ if example.get("messages").is_some() => vec![unanswered(example)],
        _ => vec![example],
    };
    let logs = examples_of(&[InputKind::Request, InputKind::Transcript]).into_iter().map(as_log);
    let logs = logs.filter(|log| log.iter().all(|entry| entry["request"]["body"].get("messages").is_some()));
    logs.map(|log| log.iter().map(recorded).collect()).collect()
}

fn har_entry(exchange: &Value, content: Value) -> Value {
    let (request, response) = (&exchange["request"], &exchange["response"]);
    let headers =
        request["headers"].as_object().unwrap().iter().map(|(name, value)| json!({ "name": name, "value": value }));
    json!({
        "request": {
            "method": "POST", "url": request["url"], "headers": headers.collect::<Vec<_>>(),
            "postData": { "mimeType": "application/json", "text": wire(&request["body"]) },
        },
        "response": { "status": response["status"], "content": content },
    })
}

fn vcr_entry(exchange: &Value, key: &str, body: &dyn Fn(&Value) -> Value) -> Value {
    let (request, response) = (&exchange["request"], &exchange["response"]);
    json!({
        "request": { "method": "post", "uri": request["url"], "headers": request["headers"], key: body(&request["body"]) },
        "response": { "status": { "code": response["status"] }, key: body(&response["body"]) },
    })
}

#[test]
fn in_captures() {
    for log in logs() {
        let each = |write: &dyn Fn(&Value) -> Value| Value::from_iter(log.iter().map(write));
        let har = |content: &dyn Fn(String) -> Value| {
            json!({ "log": { "entries": each(&|it| har_entry(it, content(wire(&it["response"]["body"])))) } })
                .to_string()
        };
        let cassette = |list: &str, key, body| yaml(&json!({ list: each(&|it| vcr_entry(it, key, body)) }), 0);
        let nock = each(&|it| {
            json!({
                "scope": "https://api.anthropic.com", "method": "POST", "path": it["request"]["url"], "body": it["request"]["body"],
                "reqheaders": it["request"]["headers"], "status": it["response"]["status"], "response": it["response"]["body"],
            })
        });
        let trace_line = |it: &Value| {
            let response =
                json!({ "status_code": it["response"]["status"], "body_raw": wire(&it["response"]["body"]) });
            format!("{}\n", json!({ "request": it["request"], "response": response }))
        };
        let clean = Value::from(log.clone());
        let is_of_headers = check(clean.clone()).issues.iter().any(|issue| issue.pointer.ends_with("/headers"));
        for text in [
            har(&|text| json!({ "text": text })),
            cassette("interactions", "parsed_body", &Value::clone),
            cassette("interactions", "body", &|body| wire(body).into()),
            cassette("http_interactions", "body", &|body| json!({ "encoding": "UTF-8", "string": wire(body) })),
            nock.to_string(),
            log.iter().map(trace_line).collect(),
        ] {
            assert_same(&clean, &text, !is_of_headers);
        }
        let chunks = |text: String| gzip(text.as_bytes()).chunks(30).map(base64).collect::<Value>().to_string();
        for text in [
            har(&|text| json!({ "encoding": "base64", "text": base64(text.as_bytes()) })),
            har(&|text| json!({ "encoding": "base64", "text": chunks(text) })),
            cassette("interactions", "body", &|body| json!({ "string": base64(&gzip(wire(body).as_bytes())) })),
        ] {
            assert_same(&clean, &text, false);
        }
    }
}
