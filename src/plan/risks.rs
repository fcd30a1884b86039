//! What stays the user's to manage once a plan has passed, and the sources that say so.

use super::domains::{DomainList, lists_of_organization};
use super::{Plan, identity, uses};
use crate::catalog::retention::{self, Arrangement, Eligible};
use crate::catalog::{Source, ToolFamily};
use crate::conversation::{Conversation, Tool};
use crate::report::redact::redact;
use crate::report::{Evidence, Report, Risk};
use crate::syntax::Node;

/// A trace can name new tools in every exchange. Past this many statements, no reader is helped by more.
const MAX_RISKS: usize = 200;

const AUTHORIZATION: &str = "authorization";
const DOMAINS: &str = "organization-domain-policy";
const RETENTION: &str = "retention";
const PRICING: &str = "pricing";

#[derive(Default)]
pub struct Risks {
    risks: Vec<Risk>,
    /// A bit for each [`Source`].
    sources: u64,
}

impl Risks {
    pub fn of_plan(&mut self, plan: &Plan, request: &Conversation) {
        if plan.is_trace && plan.governance().is_none() {
            return;
        }
        self.of_arrangements(plan);
        self.of_request(plan, request);
        self.of_claims(plan);
    }

    pub fn of_traffic(&mut self, plan: &Plan, conversation: &Conversation) {
        if plan.is_trace && plan.governance().is_some() {
            self.of_request(plan, conversation);
        }
        if plan.has_arrangement() && conversation.is_whole_request() && !conversation.envelope.headers_known {
            let statement = "The traffic does not show its headers, so its betas were not checked for eligibility.";
            self.add(RETENTION, Source::Retention, statement);
        }
    }

    /// `given` is the report on the plan that the traffic was held to.
    pub fn add_to(mut self, report: &mut Report, given: Option<&Report>) {
        if let Some(given) = given {
            self.cite_evidence(given);
            report.residual_risks = given.residual_risks.clone();
        }
        if self.sources != 0 {
            self.cite_evidence(report);
            report.evidence = Evidence::of_set(self.sources);
        }
        if report.skipped.is_some() && self.sources != 0 {
            let statement =
                "The input has exchanges with other endpoints, such as file uploads. They were not checked.";
            self.add(RETENTION, Source::Retention, statement);
        }
        self.risks.retain(|risk| report.residual_risks.iter().all(|known| known.statement != risk.statement));
        report.residual_risks.append(&mut self.risks);
    }

    fn cite(&mut self, source: Source) {
        self.sources |= 1 << source as u8;
    }

    fn cite_evidence(&mut self, report: &Report) {
        report.evidence.iter().filter_map(|evidence| Source::from_id(evidence.id)).for_each(|source| self.cite(source));
    }

    #[inline(never)]
    fn add(&mut self, topic: &'static str, source: Source, statement: &str) {
        self.cite(source);
        let statement = redact(statement).into_owned();
        if self.risks.len() < MAX_RISKS && self.risks.iter().all(|risk| risk.statement != statement) {
            self.risks.push(Risk { topic, statement });
        }
    }

    fn of_arrangements(&mut self, plan: &Plan) {
        let retention = match plan.has_arrangement() {
            true => "Flagged content may still be kept for up to 2 years, and data where the law requires.",
            false => "Neither `zdr` nor `hipaa` is set, so requests are kept under the standard retention policy.",
        };
        self.add(RETENTION, Source::Retention, retention);
        for arrangement in Arrangement::ALL.into_iter().filter(|&it| plan.requires(it)) {
            let label = arrangement.label();
            let statement = format!(
                "Eligibility comes from the documentation. That your organization has {label} is unverified; your \
                 contract decides."
            );
            self.add(arrangement.key(), Source::Retention, &statement);
        }
        if plan.requires(Arrangement::Hipaa) {
            let statement = "Only plain patient identifiers are found in tool definitions. Review them for other PHI.";
            self.add("hipaa", Source::StrictTools, statement);
        }
        for model in plan.listed("zdr_authorized_models") {
            self.add("zdr", Source::Retention, &format!("That Anthropic has cleared `{model}` for ZDR is unverified."));
        }
    }

    fn of_request(&mut self, plan: &Plan, request: &Conversation) {
        for tool in &request.tools.all {
            tool.family().into_iter().for_each(|family| self.cite(family.source()));
        }
        self.of_retention(plan, request);
        self.of_authorization(plan, request);
        request.tools.all.iter().filter(|tool| tool.is_web()).take(MAX_RISKS).for_each(|tool| self.of_web(plan, tool));
        self.of_pricing(request);
    }

    fn of_retention(&mut self, plan: &Plan, request: &Conversation) {
        for feature in uses::of(plan, request).iter().map(|it| it.feature).filter(|it| !it.kept.is_empty()) {
            let is_qualified =
                plan.requires(Arrangement::Zdr) && feature.under(Arrangement::Zdr) == Eligible::Qualified;
            let statement = format!("With {}, {}.", feature.label, feature.kept);
            self.add(if is_qualified { "zdr" } else { RETENTION }, feature.source, &statement);
        }
        if request.tools.declare_code_execution {
            let statement = "Files that code writes to the Files API outlive the container, and stay until deleted.";
            self.add(RETENTION, retention::CODE.source, statement);
        }
    }

    fn of_authorization(&mut self, plan: &Plan, request: &Conversation) {
        let tools = &request.tools.all;
        if let Some(names) = names(tools, Tool::is_programmatic_client) {
            let statement = format!(
                "`allowed_callers` is no access control. That {names} authorizes each call, and that results are \
                 validated before code reads them, is unverified."
            );
            self.add(AUTHORIZATION, Source::Programmatic, &statement);
        }
        if let Some(names) = names(tools, |tool| !tool.is_server() && !tool.from_code) {
            let statement = format!("The model chooses the input of {names}. Your code must authorize each call.");
            self.add(AUTHORIZATION, Source::DefineTools, &statement);
        }
        if plan.setting(&["client_tools"]).is_some_and(|setting| setting.is("any")) {
            self.add(AUTHORIZATION, Source::DefineTools, "Traffic may bring client tools that nobody has reviewed.");
        }
        for name in request.body.mcp_servers.into_iter().flat_map(Node::items).filter_map(|server| server.get("name")) {
            let statement = format!("The API calls MCP server `{name}` itself, with all that its token permits.");
            self.add(AUTHORIZATION, Source::McpConnector, &statement);
        }
        if let Some(names) = names(tools, |tool| tool.is_server() && !tool.is(ToolFamily::Mcp)) {
            let statement = format!("The API runs {names} itself, so your code cannot refuse a single call.");
            self.add(AUTHORIZATION, Source::ServerTools, &statement);
        }
    }

    fn of_web(&mut self, plan: &Plan, tool: &Tool) {
        let name = tool.label();
        let statement = format!("Publishers may keep what `{name}` sends them. The API's own ZDR does not reach them.");
        self.add(RETENTION, Source::Retention, &statement);
        let (allowed, blocked) = lists_of_organization(plan);
        let statement = match allowed.or(blocked) {
            Some(_) => "That `organization_domains` matches your organization's settings is unverified.",
            None => "The plan states no `organization_domains`. If your organization has lists, they rule over it.",
        };
        self.add(DOMAINS, Source::ServerTools, statement);
        let Some(own) = tool.node.get("allowed_domains").map(DomainList::new) else {
            let statement = format!("`{name}` has no `allowed_domains`, so it reaches any site that is not blocked.");
            return self.add(DOMAINS, Source::ServerTools, &statement);
        };
        for entry in blocked.into_iter().flat_map(Node::items) {
            if let Some(parent) = own.covering(entry.text()).filter(|it| it.raw() != entry.raw()) {
                let statement = format!("`{name}` allows `{parent}`. Only your organization's list blocks `{entry}`.");
                self.add(DOMAINS, Source::ServerTools, &statement);
            }
        }
    }

    fn of_pricing(&mut self, request: &Conversation) {
        for tool in request.tools.all.iter().filter(|tool| tool.is_server()) {
            let Some(family) = tool.family() else { continue };
            let billing = match family {
                ToolFamily::Advisor => " Its tokens are billed apart, and show only in `usage.iterations`.",
                ToolFamily::ToolSearch => " It has no counter; the definitions that it loads are input tokens.",
                _ => "",
            };
            self.add(PRICING, family.source(), &format!("Pricing for {} is unverified.{billing}", family.label()));
        }
    }

    fn of_claims(&mut self, plan: &Plan) {
        for claim in plan.listed("claims") {
            claim.str("source").and_then(Source::from_id).into_iter().for_each(|source| self.cite(source));
            if claim.str("claim") == Some("saves-tokens") {
                let statement = "The measured token saving is unverified. It depends on the workload, and can reverse.";
                self.add(PRICING, Source::Programmatic, statement);
            }
        }
    }
}

/// The first few tools that pass a test, for a sentence.
fn names<'a>(tools: &[Tool<'a>], test: fn(&Tool<'a>) -> bool) -> Option<String> {
    const SHOWN: usize = 8;
    let all: Vec<_> = tools.iter().filter(|tool| test(tool)).map(identity).collect();
    let shown = crate::suggest::listed(&mut all.iter().copied().take(SHOWN), "and");
    match all.len() {
        0 => None,
        1..=SHOWN => Some(shown),
        count => Some(format!("{count} tools such as {shown}")),
    }
}
