use super::claim_unverified;
use crate::catalog::Source;
use crate::catalog::retention::{Arrangement, Eligible};
use crate::plan::identity;
use crate::plan::uses::{self, Use};
use crate::rules::prelude::*;

rule! {
    code: "claim-contradicted",
    level: Error,
    basis: Policy,
    summary: "The sources do not bear out a claim",
    why: "A reviewer relies on a plan's claims. turnlint's policy fails one that the sources deny, or do not make.",
    help: "Remove the claim, or change the request so that it holds.",
    sources: [],
    check: Plan(check),
}

fn check(plan: &Plan, request: &Conversation, out: &mut Reporter) {
    if !request.is_plan() {
        return;
    }
    let uses = uses::of(plan, request);
    for claim in plan.listed("claims") {
        let named = claim.str("tool");
        let tools: Vec<_> = request.tools.all.iter().filter(|tool| named.is_none_or(|it| is_named(tool, it))).collect();
        if let Some(name) = claim.get("tool").filter(|name| name.is_string() && tools.is_empty()) {
            report!(out, name, "the claim is about `{name}`, which the request does not declare");
            continue;
        }
        let is_about = |it: &&Use| named.is_none() || tools.iter().any(|tool| tool.node.contains(it.node));
        let about = &mut uses.iter().filter(is_about);
        match claim.str("claim") {
            Some("zdr-eligible") => check_eligibility(claim, Arrangement::Zdr, about, out),
            Some("hipaa-eligible") => check_eligibility(claim, Arrangement::Hipaa, about, out),
            Some("usage-counter") => check_counters(claim, &tools, out),
            _ => {}
        }
    }
}

/// By its name, its type, or its type without the variant and date.
fn is_named(tool: &Tool, name: &str) -> bool {
    let rest_of_type = tool.node.tag().and_then(|tag| tag.strip_prefix(name));
    identity(tool) == name || rest_of_type.is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
}

fn check_eligibility(claim: Node, arrangement: Arrangement, uses: &mut dyn Iterator<Item = &Use>, out: &mut Reporter) {
    for Use { node, name, feature } in uses {
        let verdict = match feature.under(arrangement) {
            Eligible::No => "is not",
            Eligible::Unknown => "is not known to be",
            Eligible::Yes | Eligible::Qualified => continue,
        };
        let finding =
            report!(out, claim, "`{name}` ({}) {verdict} eligible for {}", feature.label, arrangement.label());
        finding.related(*node, "it is used here").source(Source::Retention);
        return;
    }
}

fn check_counters(claim: Node, tools: &[&Tool], out: &mut Reporter) {
    let is_named = claim.get("tool").is_some();
    for tool in tools.iter().filter(|tool| !tool.is_web() && (is_named || tool.is_server())) {
        let (name, source) = (identity(tool), tool.family().map_or(Source::Sdk, ToolFamily::source));
        if tool.is(ToolFamily::CodeExecution) {
            let out = &mut out.under(&claim_unverified::RULE);
            report!(out, claim, "the guide shows a counter for `{name}`, and the SDK has none").source(source);
        } else {
            report!(out, claim, "`{name}` has no counter in `usage.server_tool_use`").source(source);
        }
    }
}

examples! {
    fails: [
        plan([tool("web_search_20260209")], json!({ "claims": [{ "claim": "zdr-eligible", "tool": "web_search", "source": "RETENTION" }] })),
        plan([tool("tool_search_tool_bm25_20251119"), with(client_tool(), json!({ "defer_loading": true }))], json!({ "claims": [{ "claim": "usage-counter", "tool": "tool_search", "source": "TOOL-SEARCH" }] })),
    ],
    passes: [
        plan([search_tool()], json!({ "claims": [{ "claim": "usage-counter", "tool": "web_search", "source": "WEB-SEARCH" }] })),
    ],
}
