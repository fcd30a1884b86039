//! The walk. It only tells what fits from what does not; each rule's file words the finding.

use std::fmt::Arguments;

use super::*;
use crate::catalog::shapes::{BLOCK, BODY, Field, MESSAGE, Pattern, Type, Union};
use crate::formats::Subject;
use crate::rules::betas::{self, Need};
use crate::rules::prelude::*;
use crate::rules::{Finding, MAX_FINDINGS, Rule, caching};
use crate::syntax::{Kind, same};

pub(super) struct Walk<'w, 'a, 'r> {
    pub conversation: &'w Conversation<'a>,
    out: &'w mut Reporter<'r>,
    /// The API wrote this, so it is held only to what every version of the API has emitted.
    pub in_reply: bool,
    /// The server output being walked, if any.
    pub output: Option<Node<'a>>,
    needs: Vec<Need<'a>>,
    breakpoints: Vec<Node<'a>>,
}

/// An object, with the shape that it should have.
#[derive(Clone, Copy)]
pub(super) struct Object<'a> {
    pub node: Node<'a>,
    pub fields: &'static [Field],
    pub kin: Kin,
}

/// The other shapes that could have stood in an object's place.
#[derive(Clone, Copy)]
pub(super) enum Kin {
    None,
    Union(&'static Union),
    Tools,
}

impl Kin {
    fn tag_key(self) -> Option<&'static str> {
        match self {
            Kin::None => None,
            Kin::Union(union) => Some(union.key),
            Kin::Tools => Some("type"),
        }
    }
}

static MESSAGES: Type = Type::List(&Type::Tagged(&MESSAGE), u32::MAX);
static BLOCKS: Type = Type::List(&Type::Tagged(&BLOCK), u32::MAX);
static TOOLS: Type = Type::List(&Type::Tool, u32::MAX);

pub(super) fn check(conversation: &Conversation, out: &mut Reporter) {
    let (needs, breakpoints) = (Vec::new(), Vec::new());
    let mut walk = Walk { conversation, out, in_reply: false, output: None, needs, breakpoints };
    if let Some(subject) = conversation.subject {
        walk.subject(subject);
        field_out_of_range::check_temperature(&mut walk);
        field_out_of_range::check_size(&mut walk);
        betas::judge(conversation, &mut walk.needs, walk.out);
        caching::judge(conversation, &walk.breakpoints, walk.out);
    }
    if let Some(reply) = conversation.reply {
        walk.in_reply = true;
        reply.node.get("content").into_iter().for_each(|content| walk.value(content, &BLOCKS));
        field_value_unknown::check_stop_reason(&mut walk, reply.stop_reason);
    }
}

impl<'a> Walk<'_, 'a, '_> {
    /// In a reply an error is only a warning: the API did not write it, but nothing has been refused yet.
    #[inline(never)]
    pub fn report(&mut self, rule: &'static Rule, node: Node, message: Arguments) -> &mut Finding {
        let level = if self.in_reply && rule.level == Level::Error { Level::Warning } else { rule.level };
        let mut out = self.out.under(rule);
        let finding = out.report(node, message).level(level);
        finding.is_void |= node.is_overridden();
        // Only the API can make its output whole again, unless the rule knows better.
        if self.output.is_some() && level == Level::Error {
            finding.fix(Unsafe, "Remove the damaged result and its call").remove_pair_at(self.conversation, node);
        }
        self.out.found().last_mut().expect("a finding was just added")
    }

    /// Whether the node is part of the conversation rather than of the request's settings.
    pub fn is_in_history(&self, node: Node) -> bool {
        let Conversation { body, blocks, .. } = self.conversation;
        body.messages.map_or(body.node.is_none() && !blocks.is_empty(), |messages| messages.contains(node))
    }

    fn subject(&mut self, subject: Subject<'a>) {
        match subject {
            Subject::Body(node) | Subject::Planned(node) | Subject::Fields(node) if node.is_object() => {
                self.object(Object { node, fields: BODY.fields, kin: Kin::None });
            }
            Subject::Body(node) | Subject::Planned(node) | Subject::Fields(node) => self.value(node, &Type::Json),
            Subject::Messages(node) => self.value(node, &MESSAGES),
            Subject::Message(node) => self.tagged(node, &MESSAGE),
            Subject::Blocks(node) => self.value(node, &BLOCKS),
            Subject::Block(node) => self.tagged(node, &BLOCK),
            Subject::Tools(node) => self.value(node, &TOOLS),
            Subject::Tool(node) => self.tool(node),
            Subject::CallInput(_) => {}
        }
    }

    fn object(&mut self, object: Object<'a>) {
        let tag_key = object.kin.tag_key();
        let mut seen = 0_u64;
        for (key, value) in object.node.members() {
            let name = key.name();
            if tag_key.is_some_and(|tag_key| same(tag_key, name)) || name.is_empty() && !key.is_string() {
                continue;
            }
            let Some(position) = object.fields.iter().position(|field| same(field.name, name)) else {
                seen |= field_not_permitted::judge(self, object, key, value);
                continue;
            };
            seen |= 1 << position;
            let field = &object.fields[position];
            if field.nullable && value.is_null() {
                continue;
            }
            if !field.beta.is_empty() && !value.is_empty() {
                self.need(field.beta, value, field.name);
            }
            if value.is_null() && !field.required && !admits(field.ty, Kind::Null) {
                field_wrong_type::report_optional_null(self, value, field.ty);
            } else if !matches!((field.ty, value.kind()), (Type::Str, Kind::String) | (Type::Json, Kind::Object)) {
                self.value(value, field.ty);
            }
        }
        // Required fields come first, so the first one not seen settles it.
        if object.fields.get(seen.trailing_ones() as usize).is_some_and(|field| field.required) {
            field_missing::report(self, object, seen);
        }
    }

    fn value(&mut self, node: Node<'a>, ty: &'static Type) {
        if kinds_of(ty) & 1 << node.kind() as u8 == 0 {
            return field_wrong_type::report(self, node, ty);
        }
        match *ty {
            Type::Any | Type::Bool | Type::Number | Type::Str | Type::Json => {}
            Type::Text if node.is_empty() => text_empty::report(self, node),
            Type::Text => {}
            Type::Base64 => media_data_invalid::check(self, node),
            Type::Int(least, most) => match node.as_integer() {
                Some(number) => field_out_of_range::check_number(self, node, number, least, most),
                None => field_wrong_type::report(self, node, ty),
            },
            Type::Sized(least, most) => field_out_of_range::check_length(self, node, least, most),
            Type::Pattern(pattern) => self.pattern(node, pattern),
            Type::Enum(values) | Type::Emitted(values) if values.iter().any(|value| node.is(value)) => {}
            Type::Enum(values) => field_value_invalid::judge(self, node, values, false),
            Type::Emitted(values) => field_value_invalid::judge(self, node, values, true),
            Type::ErrorCode => field_value_invalid::check_error_code(self, node),
            Type::Object(shape) => self.object(Object { node, fields: shape.fields, kin: Kin::None }),
            Type::Tagged(union) => self.tagged(node, union),
            Type::Tool => self.tool(node),
            Type::Map(ty) => node.members().for_each(|(_, value)| self.value(value, ty)),
            Type::Members(names, ty) => self.members(node, names, ty),
            Type::List(item, most) => self.list(node, item, most),
            Type::Either(first, second) => self.value(node, if admits(first, node.kind()) { first } else { second }),
            Type::Breakpoint(marker) => {
                self.breakpoints.push(node);
                self.value(node, marker);
            }
            Type::ServerOutput(inner) => {
                let outer = self.output.replace(node);
                self.value(node, inner);
                self.output = outer;
            }
        }
    }

    fn list(&mut self, node: Node<'a>, item: &'static Type, most: u32) {
        let found = self.out.found().len();
        let mut count = 0;
        for value in node.items() {
            count += 1;
            self.value(value, item);
            // Whatever damaged one search hit damaged them all.
            if self.out.found().len() > MAX_FINDINGS
                || self.output.is_some()
                    && self.out.found().iter().skip(found).any(|finding| finding.level != Level::Gap)
            {
                return;
            }
        }
        if count > most {
            field_out_of_range::report_count(self, node, count, most);
        }
    }

    fn members(&mut self, node: Node<'a>, names: &'static [&'static str], ty: &'static Type) {
        for (key, value) in node.members() {
            if !names.iter().any(|name| key.is(name)) {
                field_not_permitted::report_member(self, key, names);
            } else if !value.is_null() {
                self.value(value, ty);
            }
        }
    }

    fn tagged(&mut self, node: Node<'a>, union: &'static Union) {
        let tag = node.member(union.key);
        let Some(shape) = tag.and_then(Node::as_str).and_then(|tag| union.variant(tag)) else {
            return field_value_invalid::judge_tag(self, node, tag, union);
        };
        if !shape.beta.is_empty() {
            self.need(shape.beta, tag.unwrap_or(node), shape.tag);
        }
        self.object(Object { node, fields: shape.fields, kin: Kin::Union(union) });
    }

    fn tool(&mut self, node: Node<'a>) {
        let tag = node.get("type");
        let Some(version) = tag.map_or(Some("custom"), Node::as_str).and_then(catalog::tool_version) else {
            return tool_type_invalid::judge(self, tag.unwrap_or(node));
        };
        let may_be_built_in = tag.is_none() && node.member("input_schema").is_none();
        if may_be_built_in && (node.is_partial() || tool_type_invalid::report_untyped(self, node)) {
            return;
        }
        if !version.beta.is_empty() {
            self.need(version.beta, tag.unwrap_or(node), version.tag);
        }
        tool_name_wrong::check(self, node, version);
        self.object(Object { node, fields: version.fields, kin: Kin::Tools });
    }

    fn pattern(&mut self, node: Node<'a>, pattern: Pattern) {
        let text = node.text();
        if pattern.matches(text) || naming::shown_part(text).is_some_and(|shown| pattern.could_start(shown)) {
            return;
        }
        match pattern {
            Pattern::CallId | Pattern::ServerCallId => call_id_malformed::report(self, node, pattern),
            Pattern::ToolName | Pattern::ToolReference => tool_name_invalid::report(self, node, pattern),
        }
    }

    fn need(&mut self, beta: &'static [&'static str], node: Node<'a>, feature: &'static str) {
        // What the API wrote comes back under the header that made it; only MCP images are known to need more.
        if !self.in_reply && (self.output.is_none() || beta == catalog::betas::MCP_IMAGES) {
            Need { beta, node, feature }.note(self.conversation, &mut self.needs);
        }
    }
}

/// Whether a JSON value of this kind can be of the type.
fn admits(ty: &Type, kind: Kind) -> bool {
    kinds_of(ty) & 1 << kind as u8 != 0
}

/// A bit for each such kind.
#[inline(always)]
fn kinds_of(ty: &Type) -> u8 {
    const STRING: u8 = 1 << Kind::String as u8;
    match ty {
        Type::Any => u8::MAX,
        Type::Bool => 1 << Kind::True as u8 | 1 << Kind::False as u8,
        Type::Number | Type::Int(..) => 1 << Kind::Number as u8,
        Type::Str | Type::Sized(..) | Type::Text | Type::Base64 | Type::Pattern(_) => STRING,
        Type::Enum(_) | Type::Emitted(_) | Type::ErrorCode => STRING,
        Type::Json | Type::Object(_) | Type::Tagged(_) | Type::Tool | Type::Map(_) | Type::Members(..) => {
            1 << Kind::Object as u8
        }
        Type::List(..) => 1 << Kind::Array as u8,
        Type::Either(first, second) => kinds_of_inner(first) | kinds_of_inner(second),
        Type::Breakpoint(inner) | Type::ServerOutput(inner) => kinds_of_inner(inner),
    }
}

/// A function that is always inlined cannot call itself.
fn kinds_of_inner(ty: &Type) -> u8 {
    kinds_of(ty)
}
