use crate::catalog::Source;
use crate::rules::prelude::*;

rule! {
    code: "claim-source-unknown",
    level: Error,
    basis: Policy,
    summary: "A claim cites no official source of the source map",
    why: "By turnlint's policy a plan's claims rest only on pages that Anthropic publishes and that turnlint's \
          facts come from.",
    help: "Cite the id of an official source, such as `RETENTION` or `WEB-SEARCH`.",
    sources: [],
    check: Plan(check),
}

fn check(plan: &Plan, _: &Conversation, out: &mut Reporter) {
    for cited in plan.listed("claims").filter_map(|claim| claim.get("source")) {
        match cited.as_str().map(Source::from_id) {
            Some(None) => _ = report!(out, cited, "`{cited}` is not in the source map"),
            Some(Some(source)) if !source.is_official() => {
                _ = report!(out, cited, "`{cited}` is not an official source")
            }
            _ => {}
        }
    }
}

examples! {
    fails: [
        plan([search_tool()], json!({ "claims": [{ "claim": "zdr-eligible", "source": "a blog post" }] })),
        plan([search_tool()], json!({ "claims": [{ "claim": "zdr-eligible", "source": "REPORTS" }] })),
    ],
    passes: [plan([search_tool()], json!({ "claims": [{ "claim": "zdr-eligible", "source": "RETENTION" }] }))],
}
