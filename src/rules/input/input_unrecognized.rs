rule! {
    code: "input-unrecognized",
    level: Error,
    basis: Input,
    summary: "The input holds nothing to check",
    why: "It is no plan, and no traffic of the Messages API or part of it. Calling it valid would be a silent pass.",
    help: "Pass a request, a response, a stream, a `messages` array, a transcript, a plan or the API's error text.",
    sources: [],
    check: Elsewhere,
}

examples! {
    fails: [json!({ "name": "my-package", "version": "1.0.0" }), json!([unanswered(request(json!({}))), { "note": 1 }])],
    passes: [search_tool()],
}
