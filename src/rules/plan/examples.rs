//! Builders for the examples of rules about plans.

use crate::rules::examples::{Value, declaring, json, unanswered, with};

/// A plan for these tools that states all that they could need, with `governance` set over that.
pub fn plan(tools: impl Into<Value>, governance: Value) -> Value {
    let mut request = with(declaring(tools), json!({ "messages": null }));
    let has = |needle: &str| request["tools"].to_string().contains(needle);
    let mut stated = json!({
        "zdr": false,
        "hipaa": false,
        "continuation": { "max_pause_turns": 5, "resend_tools": true, "keep_container": true },
        "retention_accepted": ["container", "files", "publishers"],
    });
    if has("\"allowed_callers\":[\"code_execution") {
        stated["authorization"] = json!({ "get_fare": "in-tool" });
        stated["programmatic"] =
            json!({ "loop_owner": "the fares service", "sandbox": "anthropic-managed", "results_validated": true });
    }
    if has("advisor_") {
        stated["usage_tracking"] = json!(["usage.iterations"]);
        request["betas"] = json!(crate::catalog::betas::ADVISOR);
    }
    json!({ "schema_version": 1, "activation": "server-tools", "request": request, "governance": with(stated, governance) })
}

/// A trace of these requests or exchanges, under governance of its own.
pub fn governed(governance: Value, entries: impl IntoIterator<Item = Value>) -> Value {
    trace("governance", with(json!({ "zdr": false, "hipaa": false }), governance), entries)
}

/// A trace of these requests or exchanges, held to a plan.
pub fn held(plan: Value, entries: impl IntoIterator<Item = Value>) -> Value {
    trace("plan", plan, entries)
}

fn trace(key: &str, policy: Value, entries: impl IntoIterator<Item = Value>) -> Value {
    let as_exchange = |entry: Value| if entry["messages"].is_null() { entry } else { unanswered(entry) };
    json!({ "schema_version": "1.0", key: policy, "exchanges": Vec::from_iter(entries.into_iter().map(as_exchange)) })
}
