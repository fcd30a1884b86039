use crate::catalog::shapes::plan::GOVERNANCE;
use crate::catalog::shapes::{BODY, Field, Shape, Type};
use crate::rules::prelude::*;
use crate::suggest::{listed, near_miss};

rule! {
    code: "plan-field-unknown",
    level: Error,
    basis: Policy,
    summary: "A plan has a key that its format does not define",
    why: "A misspelt key would switch its policy off unseen, so turnlint fails the plan.",
    help: "Correct the key or remove it.",
    sources: [],
    check: Plan(super::walk::check),
}

pub(super) fn report(key: Node, shape: &Shape, out: &mut Reporter) {
    let name = key.text();
    let names = || shape.fields.iter().map(|field| field.name);
    let holds = |field: &&Field| matches!(field.ty, Type::Object(inner) if inner.field(name).is_some());
    let help = match (near_miss(name, &mut names()), GOVERNANCE.fields.iter().find(holds)) {
        (Some(meant), _) => format!("Rename it to `{meant}`."),
        (_, Some(home)) => format!("Move it into `governance.{}`.", home.name),
        _ if GOVERNANCE.field(name).is_some() => "Move it into `governance`.".to_owned(),
        _ if BODY.field(name).is_some() => "Move it into `request`.".to_owned(),
        _ => format!("The keys here are {}.", listed(&mut names(), "and")),
    };
    report!(out, key, "`{key}` is not a key of this part of a plan").help(help);
}

examples! {
    fails: [
        plan([search_tool()], json!({ "hipaa": null, "hipa": true })),
        plan([search_tool()], json!({ "max_pause_turns": 5 })),
        json!({ "schema_version": "1.0", "governence": { "zdr": true }, "exchanges": [unanswered(request(json!({})))] }),
    ],
    passes: [plan([search_tool()], json!({}))],
}
