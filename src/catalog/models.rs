//! Models, and what each supports.

use Support::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Support {
    Yes,
    /// An official source says so. An inference is `Unknown`.
    No,
    /// Official sources disagree.
    Disputed,
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lifecycle {
    Active,
    /// It ends on this date.
    Deprecated(&'static str),
    /// It ended by this date on the Claude API. Bedrock and Google Cloud keep their own schedules.
    Retired(&'static str),
}

/// What happens to a thinking block that is sent back after the conversation before it changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PrefixCheck {
    Refuses,
    MayRefuse,
    NotRun,
}

#[derive(Debug)]
pub struct Model {
    /// The id without a date.
    pub id: &'static str,
    /// The dates that may follow the id. From 4.6 on there are none.
    pub snapshots: &'static [&'static str],
    /// Major and minor version: 46 for 4.6.
    pub generation: u8,
    pub lifecycle: Lifecycle,
    /// Web search and web fetch.
    pub web_tools: Support,
    pub dynamic_filtering: Support,
    pub code_execution: Support,
    pub programmatic: Support,
    pub tool_search: Support,
    /// As the request's `model`, beside an advisor tool.
    pub advisor_executor: Support,
    /// An advisor must rank at least as high as the executor. Rank 0 never advises.
    pub advisor_rank: Option<u8>,
    pub prefill: Support,
    pub forced_tool_choice: Support,
    /// The values of `thinking.type` that it takes; empty if they are not known.
    pub thinking_types: &'static [&'static str],
    /// Effort levels that it is known to refuse always.
    pub refused_efforts: &'static [&'static str],
    /// It refuses effort `xhigh` and `max` while thinking is disabled.
    pub top_effort_needs_thinking: bool,
    pub prefix_check: PrefixCheck,
    pub system_messages: Support,
    pub async_tools: Support,
    pub resumption: Support,
}

const UNKNOWN: Model = Model {
    id: "",
    snapshots: &[],
    generation: 0,
    lifecycle: Lifecycle::Active,
    web_tools: Unknown,
    dynamic_filtering: Unknown,
    code_execution: Unknown,
    programmatic: Unknown,
    tool_search: Unknown,
    advisor_executor: Unknown,
    advisor_rank: None,
    prefill: Unknown,
    forced_tool_choice: Unknown,
    thinking_types: &[],
    refused_efforts: &[],
    top_effort_needs_thinking: false,
    prefix_check: PrefixCheck::NotRun,
    system_messages: Unknown,
    async_tools: Unknown,
    resumption: Unknown,
};

const V4_5: Model = Model {
    generation: 45,
    web_tools: Yes,
    code_execution: Yes,
    tool_search: Yes,
    prefill: Yes,
    forced_tool_choice: Yes,
    thinking_types: &["enabled", "disabled"],
    async_tools: No,
    ..UNKNOWN
};
const V4_6: Model = Model {
    generation: 46,
    dynamic_filtering: Yes,
    programmatic: Yes,
    advisor_executor: Yes,
    prefill: No,
    thinking_types: &["adaptive", "enabled", "disabled"],
    ..V4_5
};
const V4_7: Model = Model { generation: 47, thinking_types: &["adaptive", "disabled"], ..V4_6 };
const V5: Model = Model { generation: 50, system_messages: Yes, async_tools: Yes, resumption: Yes, ..V4_7 };
const V5_1: Model = Model {
    generation: 51,
    forced_tool_choice: No,
    thinking_types: &["adaptive"],
    prefix_check: PrefixCheck::MayRefuse,
    ..V5
};
const V5_2: Model = Model {
    generation: 52,
    advisor_rank: Some(8),
    code_execution: Unknown,
    system_messages: Unknown,
    prefix_check: PrefixCheck::Refuses,
    ..V5_1
};
// The tool guides that were read are older than these models.
const V5_6: Model = Model {
    generation: 56,
    prefill: No,
    thinking_types: &["adaptive"],
    prefix_check: PrefixCheck::Refuses,
    resumption: Yes,
    ..UNKNOWN
};

const fn retired(id: &'static str, snapshots: &'static [&'static str], generation: u8, on: &'static str) -> Model {
    Model { id, snapshots, generation, lifecycle: Lifecycle::Retired(on), ..UNKNOWN }
}

#[rustfmt::skip]
pub static MODELS: &[Model] = &[
    Model { id: "claude-opus-5-6", forced_tool_choice: No, ..V5_6 },
    Model { id: "claude-sonnet-5-6", advisor_executor: Yes, ..V5_6 },
    Model { id: "claude-fable-5-2", ..V5_2 },
    Model { id: "claude-mythos-5-2", ..V5_2 },
    Model { id: "claude-fable-5-1", advisor_rank: Some(7), ..V5_1 },
    Model { id: "claude-mythos-5-1", advisor_rank: Some(7), prefix_check: PrefixCheck::Refuses, ..V5_1 },
    Model { id: "claude-opus-5-5", generation: 55, advisor_rank: Some(6), ..V5_1 },
    Model { id: "claude-sonnet-5-5", generation: 55, advisor_rank: Some(5), thinking_types: &["adaptive", "between_tools"], ..V5_1 },
    Model { id: "claude-haiku-5-5", generation: 55, advisor_rank: Some(3), top_effort_needs_thinking: true, prefix_check: PrefixCheck::MayRefuse, ..V5 },
    Model { id: "claude-fable-5", advisor_rank: Some(6), thinking_types: &["adaptive"], ..V5 },
    Model { id: "claude-mythos-5", advisor_rank: Some(6), thinking_types: &["adaptive"], ..V5 },
    Model { id: "claude-opus-5", advisor_rank: Some(6), top_effort_needs_thinking: true, ..V5 },
    Model { id: "claude-sonnet-5", advisor_rank: Some(3), system_messages: No, ..V5 },
    Model { id: "claude-opus-4-8", generation: 48, advisor_rank: Some(4), ..V5 },
    Model { id: "claude-opus-4-7", advisor_rank: Some(4), ..V4_7 },
    Model { id: "claude-opus-4-6", advisor_rank: Some(2), refused_efforts: &["xhigh"], ..V4_6 },
    Model { id: "claude-sonnet-4-6", advisor_rank: Some(1), ..V4_6 },
    Model { id: "claude-haiku-4-5", snapshots: &["20251001"], advisor_rank: Some(0), advisor_executor: Yes, dynamic_filtering: No, programmatic: No, ..V4_5 },
    Model { id: "claude-opus-4-5", snapshots: &["20251101"], advisor_rank: Some(0), advisor_executor: No, dynamic_filtering: Disputed, programmatic: Yes, lifecycle: Lifecycle::Deprecated("2027-01-22"), ..V4_5 },
    retired("claude-sonnet-4-5", &["20250929"], 45, "2026-11-30"),
    retired("claude-mythos-preview", &[], 46, "2026-12-09"),
    retired("claude-opus-4-1", &["20250805"], 41, "2026-08-05"),
    retired("claude-opus-4", &["20250514"], 40, "2026-06-15"),
    retired("claude-sonnet-4", &["20250514"], 40, "2026-06-15"),
    retired("claude-3-7-sonnet", &["20250219"], 37, "2026-02-19"),
    retired("claude-3-5-haiku", &["20241022"], 35, "2026-02-19"),
    retired("claude-3-5-sonnet", &["20240620", "20241022"], 35, "2025-10-28"),
    retired("claude-3-haiku", &["20240307"], 30, "2026-04-20"),
    retired("claude-3-opus", &["20240229"], 30, "2026-01-05"),
    retired("claude-3-sonnet", &["20240229"], 30, "2025-07-21"),
    retired("claude-2", &[], 20, "2025-07-21"),
    retired("claude-1", &[], 10, "2024-11-06"),
    retired("claude-instant-1", &[], 10, "2024-11-06"),
];

impl Model {
    pub fn is_retired(&self) -> bool {
        matches!(self.lifecycle, Lifecycle::Retired(_))
    }

    /// Whether this model, as the executor, may consult `advisor`.
    pub fn takes_advisor(&self, advisor: &Model) -> Support {
        match (self.advisor_rank, advisor.advisor_rank) {
            _ if self.advisor_executor == No => No,
            (_, Some(0)) => No,
            (Some(own), Some(other)) if other >= own => Yes,
            (Some(_), Some(_)) => No,
            _ => Unknown,
        }
    }

    /// The models that it is known to take as advisors, strongest first.
    pub fn advisors(&self) -> impl Iterator<Item = &'static Model> {
        MODELS.iter().filter(|advisor| self.takes_advisor(advisor) == Yes)
    }
}

/// Finds a model by its alias, its dated id, or its Bedrock or Vertex spelling.
pub fn model(id: &str) -> Option<&'static Model> {
    let name = without_cloud_affixes(id);
    let (name, date) = split_date(name);
    let name = without_alias_suffix(name);
    let model = MODELS.iter().find(|model| crate::syntax::same(model.id, name))?;
    date.is_none_or(|date| model.snapshots.contains(&date)).then_some(model)
}

/// `us.anthropic.claude-x-v1:0` and Vertex's `claude-x-v2@date` name `claude-x`.
fn without_cloud_affixes(id: &str) -> &str {
    if id.starts_with("claude-") {
        return id;
    }
    match id.rsplit_once("anthropic.") {
        Some((_, name)) => without_revision(name),
        None => id,
    }
}

fn without_revision(name: &str) -> &str {
    name.rsplit_once("-v").map_or(name, |(name, _)| name)
}

fn split_date(name: &str) -> (&str, Option<&str>) {
    let Some((head, tail)) = name.split_at_checked(name.len().saturating_sub("-20250101".len())) else {
        return (name, None);
    };
    match tail.as_bytes() {
        [b'@', ..] => (without_revision(head), Some(&tail[1..])),
        [b'-', date @ ..] if date.iter().all(u8::is_ascii_digit) => (head, Some(&tail[1..])),
        _ => (name, None),
    }
}

/// Only retired models had aliases with a suffix, so `claude-opus-5-latest` stays unknown.
fn without_alias_suffix(name: &str) -> &str {
    match name.as_bytes() {
        [.., b'4', b'-', b'0'] | [.., b'-', b'1' | b'2', b'.', _] => &name[..name.len() - 2],
        _ if name.starts_with("claude-3") => name.strip_suffix("-latest").unwrap_or(name),
        _ => name,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_finds_its_model() {
        for (spelling, id) in [
            ("claude-haiku-4-5-20251001", "claude-haiku-4-5"),
            ("claude-haiku-4-5@20251001", "claude-haiku-4-5"),
            ("us.anthropic.claude-haiku-4-5-20251001-v1:0", "claude-haiku-4-5"),
            ("global.anthropic.claude-opus-5-6", "claude-opus-5-6"),
            ("anthropic.claude-opus-4-6-v1", "claude-opus-4-6"),
            ("claude-3-5-sonnet-v2@20241022", "claude-3-5-sonnet"),
            ("claude-sonnet-4-0", "claude-sonnet-4"),
            ("claude-3-7-sonnet-latest", "claude-3-7-sonnet"),
            ("claude-2.1", "claude-2"),
            ("claude-instant-1.2", "claude-instant-1"),
        ] {
            assert_eq!(model(spelling).map(|model| model.id), Some(id), "{spelling}");
        }
    }

    #[test]
    fn invented_ids_are_unknown() {
        for id in ["", "é", "gpt-5", "claude-sonnet-4-6-20260217", "claude-opus-5-latest", "claude-opus-4.6"] {
            assert!(model(id).is_none(), "{id}");
        }
    }

    #[test]
    fn ranks_give_the_documented_advisor_pairs() {
        let count = |executor| model(executor).unwrap().advisors().count();
        let documented = [
            ("claude-fable-5-2", 2),
            ("claude-mythos-5-1", 4),
            ("claude-opus-5", 8),
            ("claude-sonnet-5-5", 9),
            ("claude-opus-4-7", 11),
            ("claude-haiku-5-5", 13),
            ("claude-opus-4-6", 14),
            ("claude-sonnet-4-6", 15),
            ("claude-haiku-4-5", 15),
            ("claude-opus-4-5", 0),
        ];
        for (executor, advisors) in documented {
            assert_eq!(count(executor), advisors, "{executor}");
        }
        assert_eq!(model("claude-sonnet-5-6").unwrap().takes_advisor(model("claude-opus-5").unwrap()), Unknown);
    }
}
