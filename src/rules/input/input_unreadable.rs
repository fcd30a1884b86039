rule! {
    code: "input-unreadable",
    level: Error,
    basis: Input,
    summary: "The input is in an encoding or form that cannot be read",
    why: "What cannot be read cannot be checked, and is never passed in silence.",
    help: "Save it as UTF-8 text, with bodies as JSON or server-sent events.",
    sources: [],
    check: Elsewhere,
}

examples! {
    fails: [exchange(request(json!({})), json!("<html>Bad gateway</html>"))],
    passes: [exchange(request(json!({})), response([text("At 07:15.")], "end_turn"))],
}
