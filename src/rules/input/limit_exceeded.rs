rule! {
    code: "limit-exceeded",
    level: Error,
    basis: Input,
    summary: "The input is past one of turnlint's limits",
    why: "The limits lie well above real use, and keep a damaged file from taking all time or memory. Past one, the \
          input is not checked whole, so it is never called valid.",
    help: "Split the input, or write it as JSON Lines, which is read a line at a time.",
    sources: [],
    check: Elsewhere,
}

examples! {
    fails: ["[".repeat(300)],
    passes: [request(json!({}))],
}
