use crate::catalog::retention::Arrangement;
use crate::plan::secrets_in;
use crate::rules::prelude::*;

rule! {
    code: "phi-in-tool-definition",
    level: Error,
    basis: Policy,
    summary: "Under `hipaa`, a tool definition or output schema holds a patient identifier",
    why: "Compiled schemas are cached without the protection that messages get. turnlint's policy keeps \
          identifiers out of every definition.",
    help: "Describe the field in general terms, and pass patient data in messages only.",
    sources: [Retention, StrictTools],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    if !policy.plan.requires(Arrangement::Hipaa) {
        return;
    }
    let body = &conversation.body;
    let formats = [body.output_format, body.output_config.and_then(|config| config.get("format"))];
    for definition in conversation.tools.all.iter().map(|tool| tool.node).chain(formats.into_iter().flatten()) {
        for (holder, kind) in secrets_in(definition).filter(|(_, kind)| kind.is_patient_identifier()) {
            report!(out, holder, "this definition holds {}", kind.describe());
        }
    }
}

examples! {
    fails: [
        plan([search_tool(), with(client_tool(), json!({ "description": "Fares for SSN 078-05-1120" }))], json!({ "hipaa": true })),
    ],
    passes: [
        plan([search_tool(), with(client_tool(), json!({ "description": "Finds a fare by SSN" }))], json!({ "hipaa": true })),
    ],
}
