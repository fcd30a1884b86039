use crate::catalog::shapes::Type;
use crate::plan::domains::{is_comparable, lists_of_organization};
use crate::rules::prelude::*;
use crate::suggest::one_of;

rule! {
    code: "plan-field-invalid",
    level: Error,
    basis: Policy,
    summary: "A value in a plan has the wrong type, or is none of those allowed",
    why: "A policy that cannot be read cannot be enforced, so turnlint fails the plan. `\"true\"` in quotes is not \
          `true`.",
    help: "Correct the value.",
    sources: [],
    check: Elsewhere,
}

pub(super) fn report(value: Node, name: &str, ty: &Type, out: &mut Reporter) {
    let shown = if value.is_string() { format!("\"{value}\"") } else { value.to_string() };
    report!(out, value, "`{name}` holds `{shown}` where it takes {}", expectation(ty));
}

pub(super) fn expectation(ty: &Type) -> String {
    match *ty {
        Type::Bool => "`true` or `false`".to_owned(),
        Type::Int(least, most) if least == most => format!("`{least}`"),
        Type::Int(least, _) => format!("a whole number from {least} up"),
        Type::Enum(values) => one_of(values),
        Type::Str => "a string".to_owned(),
        Type::List(_, u32::MAX) => "an array".to_owned(),
        Type::List(_, most) => format!("an array of at most {most}"),
        _ => "an object".to_owned(),
    }
}

/// A malformed entry matches nothing, so in a block list it would block nothing.
pub(super) fn check_domains(plan: &Plan, out: &mut Reporter) {
    let (allowed, blocked) = lists_of_organization(plan);
    for entry in allowed.into_iter().chain(blocked).flat_map(Node::items) {
        if entry.as_str().is_some_and(|text| !is_comparable(text)) {
            report!(out, entry, "the organization's entry `{entry}` is not a bare ASCII domain")
                .help("Write it as `example.com`, with no scheme or wildcard, and in punycode if it is not ASCII.");
        }
    }
}

examples! {
    fails: [
        plan([search_tool()], json!({ "zdr": "true" })),
        plan([search_tool()], json!({ "client_tools": "all" })),
        plan([search_tool()], json!({ "organization_domains": { "blocked": ["https://example.net"] } })),
    ],
    passes: [plan([search_tool()], json!({}))],
}
