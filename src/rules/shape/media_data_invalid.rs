use super::walk::Walk;
use crate::rules::prelude::*;

rule! {
    code: "media-data-invalid",
    level: Error,
    summary: "An image's or a PDF's data is not what its source says",
    why: "`data` is bare base64, not a data URL. A `media_type` guessed from a file's name is often wrong; the API \
          often refuses that, and then on every later request too.",
    help: "Set `media_type` from the file's content.",
    sources: [Reports],
    api_errors: ["does not match the provided media type", "image appears to be a", "invalid base64 data"],
    check: Elsewhere,
}

/// How each format's base64 begins.
const SIGNATURES: &[(&str, &str)] = &[
    ("iVBORw0K", "image/png"),
    ("/9j/", "image/jpeg"),
    ("R0lGOD", "image/gif"),
    ("UklGR", "image/webp"),
    ("JVBERi0", "application/pdf"),
];

pub(super) fn check(walk: &mut Walk, data: Node) {
    if data.starts_with("data:") {
        let message = format_args!("`data` is a data URL, but must be bare base64");
        walk.report(&RULE, data, message).help("Remove everything up to and including the comma.");
    } else if let Some((_, actual)) = SIGNATURES.iter().find(|(start, _)| data.starts_with(start))
        && let Some(stated) = data.parent().and_then(|source| source.get("media_type"))
        && SIGNATURES.iter().any(|(_, other)| other != actual && stated.is(other))
    {
        // Recorded traffic shows one accepted, and many reports show one refused.
        walk.report(&RULE, stated, format_args!("the data is `{actual}`, not `{stated}`")).level(Level::Warning);
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn showing(media_type: &str, data: &str) -> serde_json::Value {
    use crate::rules::examples::*;
    let image = json!({ "type": "image", "source": { "type": "base64", "media_type": media_type, "data": data } });
    request(json!({ "messages": [user([image])] }))
}

examples! {
    fails: [showing("image/jpeg", "iVBORw0KGgo="), showing("image/png", "data:image/png;base64,iVBORw0KGgo=")],
    passes: [showing("image/png", "iVBORw0KGgo=")],
}
