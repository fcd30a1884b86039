use crate::conversation::Answer;
use crate::conversation::domains::{Address, ListKind};
use crate::plan::domains::{DomainList, lists_of_organization};
use crate::rules::prelude::*;

rule! {
    code: "result-domain-forbidden",
    level: Error,
    basis: Policy,
    summary: "A web result comes from a domain that the plan rules out",
    why: "The content has reached the model, so a list was not in force. turnlint's policy holds results to the \
          planned tool's lists and the organization's.",
    help: "Check that the list reaches the API, and that the plan's copy of the organization's lists is current.",
    sources: [ServerTools],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    for kind in
        [BlockKind::WebSearchToolResult, BlockKind::WebFetchToolResult].into_iter().filter(|&it| conversation.has(it))
    {
        let tool =
            policy.planned.zip(kind.result_family()).and_then(|(planned, family)| planned.tools.of(family).last());
        let [own_allowed, own_blocked] = ListKind::BOTH.map(|list| tool.and_then(|tool| tool.domain_list(list)));
        let (allowed, blocked) = lists_of_organization(&policy.plan);
        let lists = [(allowed, true), (own_allowed, true), (blocked, false), (own_blocked, false)];
        let lists: Vec<_> = lists.iter().filter_map(|&(list, allows)| Some((DomainList::new(list?), allows))).collect();
        let contents = conversation.answers_of(kind).filter_map(Answer::content);
        for url in contents.flat_map(|content| content.items().chain([content])).filter_map(|result| result.get("url"))
        {
            let text = url.text();
            if lists.iter().any(|(list, allows)| list.covering(text).is_some() != *allows) {
                report!(out, url, "a result comes from `{}`, where the plan rules it out", Address::of(text).host)
                    .about(text);
            }
        }
    }
}

examples! {
    fails: [
        governed(
            json!({ "organization_domains": { "blocked": ["example.com"] } }),
            [exchange(declaring([search_tool()]), response([search_call("srvtoolu_1"), search_result("srvtoolu_1")], "end_turn"))],
        ),
    ],
    passes: [
        governed(
            json!({ "organization_domains": { "allowed": ["example.com"] } }),
            [exchange(declaring([search_tool()]), response([search_call("srvtoolu_1"), search_result("srvtoolu_1")], "end_turn"))],
        ),
    ],
}
