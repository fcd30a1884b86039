//! Prints the engine's schemas and rules as JSON, for `scripts/generate.js`. None of it enters the WebAssembly.

use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, Schema};
use serde_json::{Value, json};
use turnlint::report::Report;
use turnlint::report::description::RuleDescription;
use turnlint::rules::Rule;

fn main() {
    let description = json!({
        // Each becomes schemas/NAME.schema.json.
        "schemas": {
            "config": accepted::<turnlint::config::Config>(),
            "plan": turnlint::plan::schema::json_schema(),
            "report": returned::<Report>(),
        },
        // Each becomes a TypeScript type in js/generated/types.ts, as does every type that it holds.
        "types": {
            "Config": accepted::<turnlint::config::Config>(),
            "EngineOptions": accepted::<turnlint::Options>(),
            "FixOutcome": returned::<turnlint::fix::FixOutcome>(),
            "PlanDescription": returned::<turnlint::plan::PlanDescription>(),
            "GuardVerdict": returned::<turnlint::guard::GuardVerdict>(),
            "Report": returned::<Report>(),
            "Completions": returned::<turnlint::assist::Completions>(),
            "Hover": returned::<turnlint::assist::Hover>(),
            "Links": returned::<turnlint::assist::Links>(),
            "Explanation": returned::<turnlint::explain::Explanation>(),
            "Rule": returned::<RuleDescription>(),
            "Timeline": returned::<turnlint::timeline::Timeline>(),
        },
        "rules": turnlint::rules::all().map(with_examples).collect::<Vec<_>>(),
        // For the test that the WebAssembly hands over the very same.
        "reports": turnlint::rules::all().flat_map(|rule| (rule.examples)().fails).map(with_report).collect::<Vec<_>>(),
    });
    println!("{description}");
}

fn accepted<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().for_deserialize().into_generator().into_root_schema_for::<T>()
}

fn returned<T: JsonSchema>() -> Schema {
    SchemaSettings::draft07().for_serialize().into_generator().into_root_schema_for::<T>()
}

fn with_report(text: String) -> Value {
    json!({ "report": turnlint::check(&text, &turnlint::Options { excerpts: true, ..Default::default() }).ok(), "text": text })
}

fn with_examples(rule: &'static Rule) -> Value {
    let mut description = json!(RuleDescription::from(rule));
    let examples = (rule.examples)();
    description["fails"] = json!(examples.fails);
    description["passes"] = json!(examples.passes);
    description
}
