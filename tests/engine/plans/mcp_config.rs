//! `.mcp.json` files.

use turnlint::report::InputKind;
use turnlint::rules::examples::*;

use super::*;

fn config(entry: Value) -> Value {
    json!({ "mcpServers": { "fares": entry } })
}

#[test]
fn the_manuals_file_is_clean_with_comments_and_all() {
    let page = include_str!("../../../docs/mcp-config.md");
    let example = page.split("```jsonc\n").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    let report =
        check(format!("// Shared with the team.\n{}", example.replace("\"fares\":", "/* local */ \"fares\":")));
    assert_eq!((report.kind, codes(&report)), (InputKind::McpConfig, vec![]));
}

#[test]
fn a_literal_credential_is_found_anywhere_and_never_shown() {
    let options = Options { excerpts: true, ..Options::default() };
    for entry in [
        json!({ "command": "npx", "env": { "FARES_API_KEY": "PRIVATE1" } }),
        json!({ "command": "npx", "env": { "DATABASE": "postgres://me:PRIVATE1@example.com/db" } }),
        json!({ "command": "npx", "args": ["--token", "PRIVATE1"] }),
        json!({ "command": "npx", "args": ["--api-key=PRIVATE1"] }),
        json!({ "url": "https://example.com/mcp?key=PRIVATE1" }),
        json!({ "url": "https://example.com/mcp", "headers": { "X-API-Key": "PRIVATE1" } }),
    ] {
        let report = turnlint::check(&text_of(config(entry.clone())), &options).unwrap();
        assert_eq!(codes(&report), ["mcp-credential-literal"], "{entry}");
        assert!(!json!(report).to_string().contains("PRIVATE"), "{entry}");
    }
    let settings = json!({ "TOKEN": "${TOKEN}", "MAX_TOKEN": "4096", "GOOGLE_APPLICATION_CREDENTIALS": "./key.json" });
    assert!(codes(&check(config(json!({ "command": "npx", "env": settings })))).is_empty());
}

#[test]
fn a_later_file_overrides_and_collides_with_the_earlier() {
    let file = |names: &[&str]| {
        let servers: serde_json::Map<_, _> =
            names.iter().map(|name| (name.to_string(), json!({ "command": "npx" }))).collect();
        json!({ "mcpServers": servers }).to_string()
    };
    let earlier = vec![("home.json".to_owned(), file(&["fares", "a.b"])), ("team.json".to_owned(), file(&["fares"]))];
    let options = Options { earlier_mcp_configs: earlier, ..Options::default() };
    let report = turnlint::check(&file(&["fares", "a b", "tides"]), &options).unwrap();
    assert_eq!(codes(&report), ["mcp-entry-overridden", "mcp-name-collision"]);
    assert!(report.issues[0].message.contains("team.json") && report.issues[1].message.contains("home.json"));
}

#[test]
fn a_name_is_judged_by_the_room_that_it_leaves() {
    let severity = |length: usize| {
        let report = check(json!({ "mcpServers": { "a".repeat(length): { "command": "npx" } } }));
        report.issues.first().map(|issue| issue.severity)
    };
    assert_eq!(
        [41, 42, 120, 121].map(severity),
        [None, Some(Severity::Info), Some(Severity::Warning), Some(Severity::Error)]
    );
}
