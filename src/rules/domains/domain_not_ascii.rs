use super::entries;
use crate::rules::prelude::*;

rule! {
    code: "domain-not-ascii",
    level: Warning,
    summary: "A domain entry has a character outside ASCII",
    why: "A look-alike letter names another site than the one that a reviewer reads. The API only advises against it; \
          in a plan it is an error, by turnlint's policy.",
    help: "Retype the domain in ASCII. If the international name is meant, write its punycode.",
    sources: [ServerTools],
    check: Conversation(check),
}

/// Cyrillic and Greek letters, above the Latin letters that they pass for.
const LOOK_ALIKES: [&str; 2] = ["асԁеһіјкӏморԛѕԝхуαικνορυχ", "acdehijklmopqswxyaikvopux"];

fn check(conversation: &Conversation, out: &mut Reporter) {
    for (_, entry) in entries(conversation) {
        let Some(character) = entry.text.chars().find(|character| !character.is_ascii()) else { continue };
        let latin = LOOK_ALIKES[0].chars().zip(LOOK_ALIKES[1].chars()).find(|&(foreign, _)| foreign == character);
        let likeness = latin.map(|(_, latin)| format!(", which looks like `{latin}`")).unwrap_or_default();
        let (code, host) = (u32::from(character), ascii_form(entry.address.host));
        report!(
            out,
            entry.node,
            "the domain entry `{}` holds `{character}` (U+{code:04X}){likeness}; its host is `{host}`",
            entry.node
        )
        .level(advisory(conversation));
    }
}

fn ascii_form(host: &str) -> String {
    // The encoder is quadratic, and no real label is longer.
    let encode =
        |label: &str| (!label.is_ascii() && label.len() <= 252).then(|| punycode::encode(label).ok()).flatten();
    let labels = host
        .split('.')
        .take(127)
        .map(|label| encode(label).map_or_else(|| label.to_owned(), |code| format!("xn--{code}")));
    labels.collect::<Vec<_>>().join(".")
}

examples! {
    fails: [declaring([with(search_tool(), json!({ "allowed_domains": ["ex\u{430}mple.com"] }))])],
    passes: [declaring([with(search_tool(), json!({ "allowed_domains": ["xn--bcher-kva.example"] }))])],
}
