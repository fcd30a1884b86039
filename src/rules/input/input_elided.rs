rule! {
    code: "input-elided",
    level: Info,
    basis: Input,
    summary: "The text leaves something out",
    why: "A dump that shows `...` or `[Object]` hides values that a rule may need. Such rules stay silent, so a \
          fault there goes unseen.",
    help: "Log the request as JSON, with `JSON.stringify` or `json.dumps`, and check that.",
    sources: [],
    check: Elsewhere,
}

examples! {
    fails: [r#"{"model": "claude-sonnet-4-6", "max_tokens": 1024, "messages": [...]}"#],
    passes: [request(json!({ "messages": [user("Go on...")] }))],
}
