//! How a rule says what it found.

use std::fmt::Arguments;

use super::{Check, Level, Rule};
use crate::catalog::Source;
use crate::conversation::Conversation;
use crate::fix::Fix;
use crate::formats::ProblemKind;
use crate::report::Grade;
use crate::syntax::{Node, Place, Step, digest_after, digest_text};

/// Past this many distinct findings, the rest are dropped and the report says so.
pub const MAX_FINDINGS: usize = 200_000;

/// One thing that a rule found. It owns its places, so it outlives the text.
pub struct Finding {
    pub rule: &'static Rule,
    pub level: Level,
    pub message: String,
    /// Takes the place of the rule's own help.
    pub help: Option<String>,
    pub place: Place,
    pub related: Vec<(String, Place)>,
    /// A source beside the rule's own.
    pub source: Option<Source>,
    pub api_path: Option<String>,
    /// With the code and the message, what makes two findings the same fault.
    pub subject: u64,
    /// It holds only until a later request goes on from this exchange.
    pub is_provisional: bool,
    /// It rests on something that the text leaves out.
    pub is_void: bool,
    /// The API refused a request for it, and its last related place is that answer.
    pub is_refused: bool,
    pub fix: Option<Fix>,
    /// How many exchanges hold it.
    pub count: u32,
    /// The last of them.
    pub last_exchange: u64,
}

impl Finding {
    pub fn new(rule: &'static Rule, place: Place, message: String) -> Self {
        Self {
            rule,
            level: rule.level,
            message,
            help: None,
            subject: digest_text(&place.pointer),
            place,
            related: Vec::new(),
            source: None,
            api_path: None,
            is_provisional: false,
            is_void: false,
            is_refused: false,
            fix: None,
            count: 1,
            last_exchange: 0,
        }
    }

    pub fn past_limit(place: Place) -> Self {
        let message = format!("there are more than {MAX_FINDINGS} findings; those from here on are not listed");
        Self::new(super::input::rule_for(ProblemKind::OverLimit), place, message)
    }

    pub fn level(&mut self, level: Level) -> &mut Self {
        self.level = level;
        self
    }

    pub fn help(&mut self, help: impl Into<String>) -> &mut Self {
        self.help = Some(help.into());
        self
    }

    pub fn related(&mut self, node: Node, message: &str) -> &mut Self {
        self.related_at(node.place(), message)
    }

    pub fn related_at(&mut self, place: Place, message: &str) -> &mut Self {
        self.related.push((message.to_owned(), place));
        self
    }

    pub fn source(&mut self, source: Source) -> &mut Self {
        self.source = Some(source);
        self
    }

    /// Names what the finding is about, such as a call's id, so that it counts as one fault wherever it stands: in a
    /// response, and again in each request that sends that response back.
    pub fn about(&mut self, subject: &str) -> &mut Self {
        self.subject = digest_text(subject);
        self
    }

    /// Offers a fix, and yields it to take the edits. It is made unsafe, or declined, if what it causes calls for that.
    pub fn fix(&mut self, grade: Grade, title: &'static str) -> &mut Fix {
        self.fix.insert(Fix::new(grade, title))
    }

    /// Equal for findings that are the same fault.
    pub fn fault(&self) -> u64 {
        let kind = std::ptr::from_ref(self.rule).addr() as u64 + self.level as u64;
        digest_after(self.subject ^ kind, &self.message)
    }

    pub fn provisional(&mut self) -> &mut Self {
        self.is_provisional = true;
        self
    }
}

pub struct Reporter<'a> {
    rule: &'static Rule,
    conversation: &'a Conversation<'a>,
    findings: &'a mut Vec<Finding>,
}

impl<'a> Reporter<'a> {
    pub fn new(rule: &'static Rule, conversation: &'a Conversation<'a>, findings: &'a mut Vec<Finding>) -> Self {
        Self { rule, conversation, findings }
    }

    /// Runs a rule that judges exchanges. With a constant for a rule, this is a direct call.
    #[inline(always)]
    pub(super) fn run(&mut self, rule: &'static Rule) {
        self.rule = rule;
        match (&rule.check, self.conversation.response.stream) {
            (Check::Conversation(check), _) => check(self.conversation, self),
            (Check::Stream(check), Some(stream)) => check(stream, self),
            _ => {}
        }
    }

    /// Reports under another rule, for a walk that serves several.
    pub fn under(&mut self, rule: &'static Rule) -> Reporter<'_> {
        Reporter { rule, conversation: self.conversation, findings: self.findings }
    }

    /// Use `report!`. A finding on a node that the text shows only in part is dropped, as it may be false.
    #[inline(never)]
    pub fn report(&mut self, node: Node, message: Arguments) -> &mut Finding {
        if self.findings.len() > MAX_FINDINGS {
            return self.add(Finding::new(self.rule, Place::default(), String::new()));
        }
        let mut finding = Finding::new(self.rule, node.place(), std::fmt::format(message));
        finding.is_void = node.is_partial();
        finding.api_path = self.conversation.api_path(node);
        finding.subject = self.subject_of(node, finding.api_path.as_deref()).unwrap_or(finding.subject);
        self.add(finding)
    }

    /// Reports at a place that is no node of this exchange.
    pub fn report_at(&mut self, place: Place, message: Arguments) -> &mut Finding {
        self.add(Finding::new(self.rule, place, std::fmt::format(message)))
    }

    /// What the rules before this one found in this exchange.
    pub fn found(&mut self) -> &mut [Finding] {
        self.findings
    }

    /// What stays the same when another exchange repeats the fault: its path in the request or the reply, or its header.
    fn subject_of(&self, node: Node, api_path: Option<&str>) -> Option<u64> {
        let Conversation { reply, envelope, body, .. } = self.conversation;
        if let Some(reply) = reply.filter(|reply| reply.node.contains(node)) {
            let steps: Vec<_> = node.path_from(reply.node).map(|(step, _)| step).collect();
            return Some(digest_text(&Step::join(&steps, '/')));
        }
        let is_of_request =
            [envelope.headers, envelope.url, body.node].iter().flatten().any(|part| part.contains(node));
        api_path.or(is_of_request.then_some("")).map(digest_text)
    }

    /// Past the limit, one finding says so, and the rest take turns in a last place that is never reported.
    fn add(&mut self, mut finding: Finding) -> &mut Finding {
        if self.findings.len() == MAX_FINDINGS {
            self.findings.push(Finding::past_limit(finding.place.clone()));
        }
        if self.findings.len() > MAX_FINDINGS {
            self.findings.truncate(MAX_FINDINGS + 1);
            finding.is_void = true;
        }
        let position = self.findings.len();
        self.findings.push(finding);
        &mut self.findings[position]
    }
}
