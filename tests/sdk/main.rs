//! Holds the catalog against the types of the pinned `@anthropic-ai/sdk`, so that an upgrade shows what to add.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::BTreeSet;
use std::process::Command;

use turnlint::catalog::shapes::{BODY, Field, Type};
use turnlint::catalog::{BETAS, IN_BAND_ERRORS, MODELS, STOP_REASONS, TOOL_VERSIONS};

/// What the catalog allows, in the words of `facts.mjs`.
#[derive(Default)]
struct Facts(BTreeSet<String>);

impl Facts {
    fn is(&mut self, path: &str, kind: &str) {
        self.0.insert(format!("{path} is {kind}"));
    }

    fn values<'a>(&mut self, path: &str, values: impl IntoIterator<Item = &'a str>) {
        self.0.extend(values.into_iter().map(|value| format!("{path} = {value}")));
    }

    fn object(&mut self, path: &str, fields: &[Field]) {
        self.is(path, "object");
        for field in fields {
            let path = format!("{path}.{}", field.name);
            if !field.required {
                self.is(&path, "optional");
            }
            if field.nullable {
                self.is(&path, "null");
            }
            self.describe(&path, field.ty);
        }
    }

    fn describe(&mut self, path: &str, ty: &Type) {
        match *ty {
            Type::Any => {}
            Type::Bool => self.is(path, "boolean"),
            Type::Number | Type::Int(..) => self.is(path, "number"),
            Type::Str | Type::Sized(..) | Type::Text | Type::Base64 | Type::Pattern(_) => self.is(path, "string"),
            Type::Enum(values) | Type::Emitted(values) => self.values(path, values.iter().copied()),
            Type::ErrorCode => {
                let holds = |tag: &str| path.contains(&format!("<{tag}>"));
                let errors = IN_BAND_ERRORS.iter().filter(|error| error.results.iter().any(|kind| holds(kind.tag())));
                self.values(path, errors.map(|error| error.code));
            }
            Type::Json => self.is(path, "object"),
            Type::Object(shape) => self.object(path, shape.fields),
            Type::Tagged(union) => {
                self.is(path, "object");
                union.variants.iter().for_each(|shape| self.object(&format!("{path}<{}>", shape.tag), shape.fields));
            }
            Type::Tool => self.tools(path),
            Type::Map(value) => {
                self.is(path, "object");
                self.describe(&format!("{path}.*"), value);
            }
            Type::Members(names, ty) => {
                let member = |name| Field { name, ty, required: false, nullable: true, beta: &[], doc: "" };
                self.object(path, &names.iter().copied().map(member).collect::<Vec<_>>());
            }
            Type::List(item, _) => self.describe(&format!("{path}[]"), item),
            Type::Either(first, second) => [first, second].into_iter().for_each(|ty| self.describe(path, ty)),
            Type::Breakpoint(inner) | Type::ServerOutput(inner) => self.describe(path, inner),
        }
    }

    fn tools(&mut self, path: &str) {
        self.is(path, "object");
        for version in TOOL_VERSIONS {
            let path = format!("{path}<{}>", version.tag);
            self.object(&path, version.fields);
            self.values(&format!("{path}.name"), version.name);
        }
    }
}

fn catalog_facts() -> BTreeSet<String> {
    let mut facts = Facts::default();
    facts.object("body", BODY.fields);
    facts.values("stop_reason", STOP_REASONS.iter().map(|reason| reason.name));
    facts.values("beta", BETAS.iter().map(|beta| beta.name));
    for model in MODELS.iter().filter(|model| !model.is_retired()) {
        facts.values("model", [model.id]);
        facts.0.extend(model.snapshots.iter().map(|date| format!("model = {}-{date}", model.id)));
    }
    facts.0
}

fn sdk_facts() -> String {
    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/sdk/facts.mjs");
    let output = Command::new("node").arg(script).output().expect("this test needs Node");
    assert!(output.status.success(), "run `npm install` first:\n{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_catalog_allows_all_that_the_sdk_allows() {
    let (catalog, sdk) = (catalog_facts(), sdk_facts());
    assert!(sdk.contains("body.tools[]<web_search_20250305>.max_uses is number"), "the SDK's types were not read");
    let missing: Vec<&str> = sdk.lines().filter(|fact| !catalog.contains(*fact)).collect();
    assert!(missing.is_empty(), "the catalog lacks:\n{}", missing.join("\n"));
}
