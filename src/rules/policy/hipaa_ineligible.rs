rule! {
    code: "hipaa-ineligible",
    level: Error,
    basis: Policy,
    summary: "Under `hipaa`, something is used that HIPAA readiness does not cover",
    why: "The API refuses most such features from a HIPAA-enabled organization, but not all. turnlint's policy \
          fails each.",
    help: "Remove it, or send this work from an organization that handles no PHI.",
    sources: [Retention],
    api_errors: ["not available for HIPAA-regulated organizations"],
    check: Elsewhere,
}

examples! {
    fails: [plan([fetch_tool()], json!({ "hipaa": true }))],
    passes: [plan([search_tool()], json!({ "hipaa": true }))],
}
