use super::field_not_permitted::bit_of;
use super::naming::is_body;
use super::walk::{Kin, Object, Walk};
use crate::catalog::shapes::Union;
use crate::rules::prelude::*;

rule! {
    code: "openai-format",
    level: Error,
    summary: "Part of the request is in OpenAI's format",
    why: "The Messages API has no `tool` role, `tool_calls` or function tools. Such parts slip through when a \
          conversation changes provider or a gateway converts it only in part.",
    help: "Convert it to the Messages API's form.",
    sources: [HandleToolCalls, Sdk],
    api_errors: [
        "Unexpected role \"tool\"",
        "Input tag 'function' found",
        "Input tag 'image_url' found",
        "tool_calls: Extra inputs are not permitted",
        "tool_choice: Input should be a valid dictionary",
    ],
    check: Elsewhere,
}

/// OpenAI's words, and what to use in their place.
type Table = &'static [(&'static [&'static str], &'static str)];

const CALL: &str = "a `tool_use` block in the assistant's `content`";
const RESULT: &str = "a `tool_result` block in a user message";
const CUSTOM_TOOL: &str = "`{name, description, input_schema}`";

const ROLES: Table = &[(&["tool", "function"], RESULT), (&["developer"], "the request's `system`")];
#[rustfmt::skip]
const BLOCK_TYPES: Table = &[
    (&["image_url", "input_image"], "an `image` block with a `source`"),
    (&["file", "input_file"], "a `document` block with a `source`"),
    (&["input_text", "output_text"], "a `text` block"),
    (&["function", "function_call"], CALL),
    (&["function_call_output"], RESULT),
    (&["reasoning", "web_search_call"], "text, or leave it out"),
];
const TOOL_TYPES: Table = &[
    (&["function"], CUSTOM_TOOL),
    (&["web_search_preview"], "`web_search_20260318`"),
    (&["code_interpreter"], "`code_execution_20260521`"),
    (&["mcp"], "`mcp_servers` with an `mcp_toolset`"),
];
const CHOICES: Table = &[(&["function"], "`{type: \"tool\", name}`"), (&["required"], "`{type: \"any\"}`")];
#[rustfmt::skip]
const BODY_KEYS: Table = &[
    (&["max_completion_tokens", "max_output_tokens"], "`max_tokens`"),
    (&["stop"], "`stop_sequences`"),
    (&["response_format"], "`output_config.format`"),
    (&["reasoning_effort", "reasoning"], "`output_config.effort`"),
    (&["parallel_tool_calls"], "`tool_choice.disable_parallel_tool_use`"),
    (&["functions", "web_search_options"], "`tools`"),
    (&["user"], "`metadata.user_id`"),
    (&["instructions"], "`system`"),
    (&["n", "seed", "frequency_penalty", "presence_penalty", "logit_bias", "logprobs", "stream_options", "store"], ""),
];
const MESSAGE_KEYS: Table = &[
    (&["tool_calls", "function_call"], CALL),
    (&["tool_call_id"], RESULT),
    (&["name", "refusal", "reasoning_content"], ""),
];
const TOOL_KEYS: Table = &[(&["parameters"], "`input_schema`"), (&["function"], CUSTOM_TOOL)];
const BLOCK_KEYS: Table = &[(&["tool_call_id"], "`tool_use_id`"), (&["arguments"], "`input`")];

/// Reports a key of OpenAI's, and returns a bit for each field whose absence that explains.
pub(super) fn explains_key(walk: &mut Walk, object: Object, key: Node, value: Node) -> Option<u64> {
    let table = match object.kin {
        Kin::None if is_body(object) => BODY_KEYS,
        Kin::None => return None,
        Kin::Tools => TOOL_KEYS,
        Kin::Union(union) if union.key == "role" => MESSAGE_KEYS,
        Kin::Union(_) => BLOCK_KEYS,
    };
    let instead = report(walk, key, "field", table)?;
    let replaces_all = (instead == CALL || instead == CUSTOM_TOOL) && !value.is_null();
    Some(if replaces_all { u64::MAX } else { bit_of(object, instead.trim_matches('`')) })
}

pub(super) fn explains_tag(walk: &mut Walk, tag: Option<Node>, union: &Union) -> bool {
    let (noun, table) = match union.label {
        "message" => ("role", ROLES),
        "block" => ("block type", BLOCK_TYPES),
        "tool choice" => ("tool choice", CHOICES),
        _ => return false,
    };
    tag.is_some_and(|tag| report(walk, tag, noun, table).is_some())
}

pub(super) fn explains_tool_type(walk: &mut Walk, tag: Node) -> bool {
    report(walk, tag, "tool type", TOOL_TYPES).is_some()
}

/// Whether a value has the wrong type because it is OpenAI's: a `tool_choice` string, or null beside `tool_calls`.
pub(super) fn explains_type(walk: &mut Walk, node: Node) -> bool {
    const WORDS: Table = &[(&["auto", "none"], "an object with that `type`"), (&["required"], "`{type: \"any\"}`")];
    if node.is_null() {
        return node.parent().is_some_and(|message| message.get("tool_calls").is_some());
    }
    walk.conversation.body.tool_choice.is_some_and(|choice| choice.span() == node.span())
        && report(walk, node, "tool choice", WORDS).is_some()
}

fn report(walk: &mut Walk, word: Node, noun: &str, table: Table) -> Option<&'static str> {
    let (_, instead) = table.iter().find(|(words, _)| words.iter().any(|known| word.is(known)))?;
    let help = if instead.is_empty() { "Remove it.".to_owned() } else { format!("Use {instead}.") };
    walk.report(&RULE, word, format_args!("the {noun} `{word}` is OpenAI's, not the Messages API's")).help(help);
    Some(instead)
}

examples! {
    fails: [
        declaring([json!({ "type": "function", "function": { "name": "get_fare", "parameters": {} } })]),
        declaring([json!({ "name": "get_fare", "parameters": { "type": "object" } })]),
        request(json!({ "messages": [ask(), { "role": "assistant", "content": null, "tool_calls": [] }, ask()] })),
        request(json!({ "messages": [{ "role": "tool", "tool_call_id": "call_1", "content": "4.50" }] })),
        request(json!({ "messages": [user([json!({ "type": "image_url", "image_url": { "url": PAGE } })])] })),
        request(json!({ "tools": [client_tool()], "tool_choice": "auto" })),
        request(json!({ "max_tokens": null, "max_completion_tokens": 64 })),
    ],
    passes: [request(json!({ "tools": [client_tool()], "tool_choice": { "type": "auto" } }))],
}
