use crate::rules::prelude::*;

rule! {
    code: "user-location-empty",
    level: Warning,
    summary: "`user_location` names no place",
    why: "The guide asks for at least one of its four fields. With none it localises nothing.",
    help: "Set `city`, `region`, `country` or `timezone`, or leave `user_location` out.",
    sources: [WebSearch],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for location in conversation.tools.of(ToolFamily::WebSearch).filter_map(|tool| tool.node.get("user_location")) {
        if location.is_object() && location.members().all(|(key, value)| key.is("type") || value.is_null()) {
            report!(out, location, "`user_location` has no city, region, country or timezone");
        }
    }
}

examples! {
    fails: [with(search_tool(), json!({ "user_location": { "type": "approximate" } }))],
    passes: [with(search_tool(), json!({ "user_location": { "type": "approximate", "country": "NO" } }))],
}
