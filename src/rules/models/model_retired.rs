use super::{each_model, is_cloud_id};
use crate::catalog::{Lifecycle, Platform};
use crate::rules::prelude::*;

rule! {
    code: "model-retired",
    level: Error,
    summary: "The model has been retired",
    why: "The API answers 404. It is only a warning where the capture shows that it once worked, and on Bedrock and \
          Google Cloud, which keep their own schedules.",
    help: "Move to a current model.",
    sources: [Deprecations],
    api_errors: ["not_found_error*model: claude"],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    each_model(conversation, &mut |node, id, model| {
        let Some(Lifecycle::Retired(date)) = model.map(|model| model.lifecycle) else { return };
        let once_worked = conversation.response.status == Some(200) || conversation.reply.is_some();
        let may_remain = conversation.envelope.platform.map_or(is_cloud_id(id), Platform::has_own_schedule);
        let finding = report!(out, node, "`{id}` was retired from the Claude API by {date}").about(id);
        if once_worked || may_remain {
            finding.level(Level::Warning);
        }
    });
}

examples! {
    fails: [
        request(json!({ "model": "claude-sonnet-4-5-20250929" })),
        exchange(request(json!({ "model": "claude-3-5-haiku-latest" })), response([text("At 07:15.")], "end_turn")),
    ],
    passes: [request(json!({ "model": "claude-haiku-4-5-20251001" }))],
}
