use crate::catalog::API_VERSIONS;
use crate::rules::prelude::*;
use crate::suggest::one_of;

rule! {
    code: "api-version-unknown",
    level: Gap,
    summary: "The API version is not one of the published ones",
    why: "A later date may be a new version, whose rules are not known here. Any other value is a mistake.",
    help: "Send `anthropic-version: 2026-10-21`.",
    sources: [Versioning],
    api_errors: ["anthropic-version: * is not a valid version", "anthropic-version: header is required"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    let Some(header) = conversation.envelope.version_header else { return };
    let Some(version) = header.as_str().filter(|version| !API_VERSIONS.contains(&version.trim_ascii())) else { return };
    let finding = report!(out, header, "the API version `{header}` is none of {}", one_of(API_VERSIONS));
    // A value that is no date at all was masked by a recorder, or is a cloud's own.
    if version.starts_with("20") && version < API_VERSIONS[0] {
        finding.level(Level::Warning);
    }
}

examples! {
    fails: [
        json!({ "request": { "headers": { "anthropic-version": "2027-09-01" }, "body": request(json!({})) } }),
        json!({ "request": { "headers": { "anthropic-version": "2024-10-22" }, "body": request(json!({})) } }),
    ],
    passes: [json!({ "request": { "headers": { "anthropic-version": "2026-10-21" }, "body": request(json!({})) } })],
}
