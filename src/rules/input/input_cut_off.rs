rule! {
    code: "input-cut-off",
    level: Error,
    basis: Input,
    summary: "The text stops before its value is complete",
    why: "Logs and terminals cut long lines. What stands before the cut is still checked, but nothing is concluded \
          from what is missing.",
    help: "Copy the text again, whole, or raise the logger's line limit.",
    sources: [],
    check: Elsewhere,
}

examples! {
    fails: [r#"{"model": "claude-sonnet-4-6", "messages": [{"role": "user", "content": "When does th"#],
    passes: [request(json!({}))],
}
