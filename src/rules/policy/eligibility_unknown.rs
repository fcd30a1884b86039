use rustc_hash::FxHashMap;

use crate::rules::Finding;
use crate::rules::prelude::*;
use crate::syntax::digest_text;

rule! {
    code: "eligibility-unknown",
    level: Error,
    basis: Policy,
    summary: "Under `zdr` or `hipaa`, something is used whose eligibility no source states",
    why: "Elsewhere this would be a coverage gap. Here a policy depends on it, so turnlint fails it.",
    help: "Remove it, or update turnlint if the eligibility table now lists it.",
    sources: [Retention],
    check: Elsewhere,
}

/// Adds an error for each field of the request that the catalog lacks, but for those that a server tool wrote.
pub(super) fn raise_gaps(conversation: &Conversation, findings: &mut Vec<Finding>) {
    let is_unknown = |finding: &&Finding| finding.rule.code == "field-unknown" && !finding.is_void;
    if !findings.iter().any(|finding| is_unknown(&finding)) {
        return;
    }
    let results = conversation.sent_blocks().iter().filter(|block| block.kind.is_server_result());
    let outputs = results.filter_map(|block| block.node.get("content")).map(|node| digest_text(&node.place().pointer));
    let outputs: FxHashMap<u64, usize> = outputs.zip(0..).collect();
    let is_written_by_api = |Finding { place, .. }: &Finding| {
        place.pointer.match_indices('/').any(|(end, _)| outputs.contains_key(&digest_text(&place.pointer[..end])))
    };
    let raise = |gap: &Finding| Finding {
        subject: gap.subject,
        api_path: gap.api_path.clone(),
        ..Finding::new(&RULE, gap.place.clone(), format!("{}, so its eligibility is not known", gap.message))
    };
    let raised: Vec<_> = findings.iter().filter(is_unknown).filter(|gap| !is_written_by_api(gap)).map(raise).collect();
    findings.extend(raised);
}

examples! {
    fails: [
        plan([search_tool()], json!({ "zdr": true, "models": ["claude-sonnet-5-6"] })),
        governed(json!({ "zdr": true }), [request(json!({ "memory_bank": true }))]),
    ],
    passes: [governed(json!({}), [request(json!({ "memory_bank": true }))])],
}
