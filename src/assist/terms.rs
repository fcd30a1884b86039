//! The catalog's entries, as Markdown.

use std::fmt::Write;

use crate::catalog::shapes::{Field, Type};
use crate::catalog::{Beta, BetaStatus, InBandError, Lifecycle, Model, Support, TOOL_VERSIONS, ToolVersion};

pub(super) fn tool(version: &ToolVersion) -> String {
    let mut text = String::from(version.summary);
    if let Some(name) = version.name {
        _ = write!(text, " Its `name` is `{name}`.");
    }
    add_list(&mut text, "Needs the beta", &mut version.beta.iter().copied().take(1));
    add_list(&mut text, "Fields:", &mut version.fields.iter().map(|field| field.name));
    let siblings = TOOL_VERSIONS.iter().filter(|other| other.family == version.family && other.name == version.name);
    add_list(&mut text, "Other versions:", &mut siblings.map(|other| other.tag).filter(|&tag| tag != version.tag));
    _ = write!(text, "\n\n[Documentation]({})", version.family.source().url());
    text
}

pub(super) fn model(model: &Model) -> String {
    let mut text = match model.lifecycle {
        Lifecycle::Active => String::from("An active model."),
        Lifecycle::Deprecated(date) => format!("Deprecated. It ends on {date}."),
        Lifecycle::Retired(date) => return format!("Retired from the Claude API by {date}."),
    };
    text.push('\n');
    for (feature, support) in [
        ("Web search and fetch", model.web_tools),
        ("Dynamic filtering", model.dynamic_filtering),
        ("Code execution", model.code_execution),
        ("Programmatic calling", model.programmatic),
        ("Tool search", model.tool_search),
        ("Consulting an advisor", model.advisor_executor),
    ] {
        let answer = match support {
            Support::Yes => "yes",
            Support::No => "**no**",
            Support::Disputed => "sources disagree",
            Support::Unknown => "not documented",
        };
        _ = write!(text, "\n- {feature}: {answer}");
    }
    add_list(&mut text, "Thinking:", &mut model.thinking_types.iter().copied());
    text
}

pub(super) fn beta(beta: &Beta) -> String {
    let mut text = match beta.status {
        BetaStatus::Current => String::from("A current beta."),
        BetaStatus::Superseded(successor) => format!("Deprecated in favour of `{successor}`."),
        BetaStatus::Unneeded => String::from("Its feature no longer needs a beta."),
        BetaStatus::Obsolete => String::from("Obsolete. Remove it."),
        BetaStatus::OtherEndpoint => String::from("It does not concern the Messages API."),
    };
    let enabled = TOOL_VERSIONS.iter().filter(|version| version.beta.contains(&beta.name));
    add_list(&mut text, "Turns on", &mut enabled.map(|version| version.tag));
    text
}

pub(super) fn in_band_error(error: &InBandError) -> String {
    format!("The call failed: {}. The request itself succeeded.\n\n{}", error.meaning, error.remedy)
}

pub(super) fn field(field: &Field) -> String {
    let mut text = String::from(if field.required { "Required: " } else { "Optional: " });
    add_type(&mut text, field.ty);
    text.push('.');
    if !field.doc.is_empty() {
        _ = write!(text, "\n\n{}", field.doc);
    }
    add_list(&mut text, "Needs the beta", &mut field.beta.iter().copied().take(1));
    text
}

/// For the tag of a block or another variant.
pub(super) fn variant(fields: &[Field]) -> String {
    let mut text = String::new();
    for (title, required) in [("Required:", true), ("Optional:", false)] {
        let names = fields.iter().filter(|field| field.required == required).map(|field| field.name);
        add_list(&mut text, title, &mut { names });
    }
    text
}

fn add_type(text: &mut String, ty: &Type) {
    match ty {
        Type::Any => text.push_str("any value"),
        Type::Bool => text.push_str("boolean"),
        Type::Number => text.push_str("number"),
        Type::Int(i32::MIN, _) => text.push_str("integer"),
        Type::Int(least, i32::MAX) => _ = write!(text, "integer from {least}"),
        Type::Int(least, most) => _ = write!(text, "integer from {least} to {most}"),
        Type::Str | Type::Text | Type::Base64 | Type::ErrorCode | Type::Sized(_, u16::MAX) => text.push_str("string"),
        Type::Sized(least, most) => _ = write!(text, "string of {least} to {most} characters"),
        Type::Pattern(pattern) => _ = write!(text, "string matching `{}`", pattern.regex()),
        Type::Enum(values) | Type::Emitted(values) => add_names(text, &mut values.iter().copied(), " | "),
        Type::Json | Type::Object(_) | Type::Map(_) | Type::Members(..) => text.push_str("object"),
        Type::Tagged(union) => text.push_str(union.label),
        Type::Tool => text.push_str("tool"),
        Type::ServerOutput(inner) | Type::Breakpoint(inner) => add_type(text, inner),
        Type::List(item, _) => {
            text.push_str("array of ");
            add_type(text, item);
        }
        Type::Either(first, second) => {
            add_type(text, first);
            text.push_str(", or ");
            add_type(text, second);
        }
    }
}

/// Adds a paragraph, unless there is no name to put in it.
fn add_list(text: &mut String, title: &str, names: &mut dyn Iterator<Item = &str>) {
    let mut list = String::new();
    add_names(&mut list, names, ", ");
    if !list.is_empty() {
        _ = write!(text, "{}{title} {list}.", if text.is_empty() { "" } else { "\n\n" });
    }
}

fn add_names(text: &mut String, names: &mut dyn Iterator<Item = &str>, separator: &str) {
    for (position, name) in names.enumerate() {
        _ = write!(text, "{}`{name}`", if position == 0 { "" } else { separator });
    }
}
