use super::naming::object_name;
use super::walk::{Object, Walk};
use crate::rules::prelude::*;

rule! {
    code: "field-unknown",
    level: Gap,
    summary: "A field may be newer than the catalog",
    why: "The API refuses a field that it does not define, but it gains fields without a new API version.",
    help: "Check it against the API reference, or update turnlint.",
    sources: [Versioning],
    check: Elsewhere,
}

pub(super) fn report(walk: &mut Walk, object: Object, key: Node) {
    let owner = object_name(object);
    walk.report(&RULE, key, format_args!("{owner} has `{key}`, which is not in the catalog")).about(key.raw());
}

examples! {
    fails: [
        declaring([with(search_tool(), json!({ "freshness": "week" }))]),
        server_result("srvtoolu_1", "web_search_tool_result", json!([with(search_hit(), json!({ "index": 1 }))])),
    ],
    passes: [declaring([with(search_tool(), json!({ "max_uses": 3 }))])],
}
