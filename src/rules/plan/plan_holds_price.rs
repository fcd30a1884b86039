use crate::rules::prelude::*;

rule! {
    code: "plan-holds-price",
    level: Error,
    basis: Policy,
    summary: "A plan's governance holds a numeric price",
    why: "Prices change, and no source of turnlint's states one, so its policy keeps them out of plans.",
    help: "Remove the figure, and refer to your contract or the price list.",
    sources: [],
    check: Plan(check),
}

const SIGNS: [char; 4] = ['$', '€', '£', '¥'];
const CURRENCIES: [&str; 10] = ["usd", "eur", "gbp", "jpy", "dollar", "dollars", "cent", "cents", "euro", "euros"];
/// What follows a rate that names no currency.
const RATES: [&str; 5] = ["per mtok", "/mtok", "/ mtok", "per million", "per 1m"];

fn check(plan: &Plan, _: &Conversation, out: &mut Reporter) {
    for text in plan.governance().into_iter().flat_map(Node::descendants) {
        if text.as_str().is_some_and(holds_price) {
            report!(out, text, "this text holds a price");
        }
    }
}

fn holds_price(text: &str) -> bool {
    let text = text.to_ascii_lowercase();
    let is_currency = |word: Option<&str>| word.is_some_and(|word| CURRENCIES.contains(&word));
    let is_break = |character: char| !character.is_ascii_alphabetic();
    text.match_indices(|character: char| character.is_ascii_digit()).any(|(at, _)| {
        let (before, after) = (text[..at].trim_end_matches([' ', '.']), text[at + 1..].trim_ascii_start());
        before.ends_with(SIGNS)
            || after.starts_with(SIGNS)
            || is_currency(before.rsplit(is_break).next())
            || is_currency(after.split(is_break).next())
            || RATES.iter().any(|rate| after.starts_with(rate))
    })
}

examples! {
    fails: [
        plan([search_tool()], json!({ "claims": [{ "claim": "other", "text": "A search costs $0.01.", "source": "WEB-SEARCH" }] })),
    ],
    passes: [
        plan([search_tool()], json!({ "claims": [{ "claim": "other", "text": "We search 10 centres.", "source": "WEB-SEARCH" }] })),
    ],
}
