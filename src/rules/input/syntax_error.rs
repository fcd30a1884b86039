rule! {
    code: "syntax-error",
    level: Error,
    basis: Input,
    summary: "The text cannot be parsed",
    why: "Only the first error of a value is shown, since later ones are mostly its echoes. The parts around it are \
          still checked. Comments and trailing commas are no error.",
    help: "Correct the text at this place.",
    sources: [],
    check: Elsewhere,
}

examples! {
    fails: [r#"[{"role": "user" "content": "Hello"}]"#, r#"[{"role": "user", "content": Hello!}]"#],
    passes: ["[\n  // the question\n  {\"role\": \"user\", \"content\": \"Hello\"},\n]"],
}
