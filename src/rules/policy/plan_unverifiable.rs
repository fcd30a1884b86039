use rustc_hash::FxHashMap;

use crate::formats::is_governing;
use crate::rules::Finding;
use crate::rules::prelude::*;
use crate::syntax::Place;

rule! {
    code: "plan-unverifiable",
    level: Error,
    basis: Policy,
    summary: "The input does not show what the policy needs",
    why: "By turnlint's policy, what cannot be checked does not pass: a request that is missing or partial, a \
          repeated key, or a tool of unknown type could hide a breach.",
    help: "Supply whole requests as JSON, with their `model` and `tools`.",
    sources: [],
    check: Governed(check),
}

fn check(policy: &Policy, conversation: &Conversation, out: &mut Reporter) {
    if !policy.binds() && !conversation.is_plan() {
        return;
    }
    let Some(subject) = conversation.subject else {
        let place = conversation.response.message.or(conversation.response.error).map(Node::place);
        out.report_at(place.unwrap_or_default(), format_args!("this response comes without its request")).about("");
        return;
    };
    if let Some(lack) = lack(conversation) {
        out.report_at(subject.node().place(), format_args!("{lack}")).about("");
    }
    // Under an arrangement or a list of tools, another rule names the tool.
    if !policy.plan.has_arrangement() && policy.planned.is_none() {
        for tool in conversation.tools.all.iter().filter(|tool| tool.version.is_none()) {
            let Some(tag) = tool.node.get("type") else { continue };
            report!(out, tag, "what a tool of type `{tag}` does and keeps is not known")
                .help("Use a version that turnlint knows, or update turnlint.");
        }
    }
    if !conversation.is_plan() {
        check_keys(&mut surroundings(conversation, subject.node()), out);
    }
}

fn lack(conversation: &Conversation) -> Option<&'static str> {
    let body = &conversation.body;
    Some(match conversation.continues_thread() {
        _ if conversation.is_plan() && !conversation.continues_thread() => return None,
        _ if !conversation.is_whole_request() => "the input does not show a whole request, with its model and tools",
        true if conversation.earlier.is_none() => "this request continues a thread whose tools are not shown",
        _ if conversation.envelope.model_id.is_none() => "this request does not show its model",
        _ if body.tools.is_some_and(|tools| !tools.is_array()) => "this request does not show its tools",
        _ => return None,
    })
}

/// Every value of the exchange, and each that holds its request.
fn surroundings<'a>(conversation: &Conversation<'a>, request: Node<'a>) -> impl Iterator<Item = Node<'a>> {
    let parts = [Some(request), conversation.envelope.headers, conversation.response.message];
    // A body that stands in a string is the root of its own tree.
    let envelope = request.parent().or_else(|| conversation.envelope.url?.parent());
    let holders = std::iter::successors(envelope, |holder| holder.parent());
    parts.into_iter().flatten().flat_map(Node::descendants).chain(holders)
}

/// For a plan's own text. A trace's exchanges are checked as they come.
pub(in crate::rules) fn check_document(plan: &Plan, out: &mut Reporter) {
    let root = plan.root;
    if plan.is_trace && !root.members().any(|(key, value)| is_governing(key, value)) {
        return;
    }
    if let Some(span) = root.tree().first_elision() {
        out.report_at(root.tree().place_of(span), format_args!("the text leaves something out here"));
    }
    let whole = if plan.is_trace { plan.governance() } else { Some(root) };
    check_keys(&mut whole.into_iter().flat_map(Node::descendants).chain([root]), out);
}

/// A reviewer may read the first of two equal keys, while a program reads the last.
fn check_keys(values: &mut dyn Iterator<Item = Node>, out: &mut Reporter) {
    for object in values.filter(|value| value.is_object()) {
        let mut seen = FxHashMap::<u64, usize>::default();
        for (key, _) in object.members().filter(|(key, _)| key.is_string()) {
            if seen.insert(key.digest(), 0).is_some() {
                report!(out, key, "`{key}` is repeated, so one of its values is hidden").help("Keep one of them.");
            }
        }
    }
}

/// Takes the place of a reader's note on text that it could not take in full.
pub fn on_damage(note: Finding) -> Finding {
    Finding { rule: &RULE, level: Level::Error, ..note }
}

pub fn on_no_request() -> Finding {
    Finding::new(&RULE, Place::default(), "the input holds no request to check against the policy".to_owned())
}

examples! {
    fails: [
        held(plan([search_tool()], json!({})), [json!({ "response": { "body": response([text("At 07:15.")], "end_turn") } })]),
        plan([search_tool(), json!({ "type": "maps_20270401", "name": "maps" })], json!({})),
        text_of(plan([search_tool()], json!({}))).replace(r#""zdr": false"#, r#""zdr": true, "zdr": false"#),
    ],
    passes: [held(plan([search_tool()], json!({})), [request(json!({}))])],
}
