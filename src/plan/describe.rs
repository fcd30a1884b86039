//! What a plan says, for those who act on it or show it.

use serde::Serialize;

use super::excise::copy_without;
use super::{Plan, identity, json_of, uses};
use crate::Options;
use crate::catalog::retention::Arrangement;
use crate::conversation::Assumptions;
use crate::report::redact::redact;
use crate::syntax::{Buffer, Node, Tree};

/// What a plan allows and requires. Secrets are masked.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PlanDescription {
    /// False for a plan with an error, and for anything that is no plan.
    pub valid: bool,
    pub zdr: bool,
    pub hipaa: bool,
    /// Every model that the plan names, the request's first.
    pub models: Vec<String>,
    /// The activation, the platform, and each key of the governance.
    pub settings: Vec<PlanEntry>,
    /// Each tool without its description and schema, and each MCP server without its token.
    pub tools: Vec<PlanEntry>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
pub struct PlanEntry {
    pub name: String,
    /// The value, as JSON text.
    pub json: String,
}

pub fn describe(text: &str) -> PlanDescription {
    let Some(json) = json_of(text) else { return PlanDescription::default() };
    let buffer = Buffer::input(&json);
    let tree = Tree::parse(&buffer);
    let plan = Plan { root: tree.root(), is_trace: false };
    let heading = plan.root.members().filter(|(key, _)| key.is("activation") || key.is("platform"));
    let settings = heading.chain(plan.governance().into_iter().flat_map(Node::members));
    let mut description = PlanDescription {
        valid: crate::check(text, &Options::default()).is_ok_and(|report| report.valid),
        zdr: plan.requires(Arrangement::Zdr),
        hipaa: plan.requires(Arrangement::Hipaa),
        settings: settings.map(|(key, value)| entry(key.as_str(), value)).collect(),
        ..PlanDescription::default()
    };
    plan.with_request(&Assumptions::default(), None, &mut |request| {
        let named = uses::models(request).into_iter().map(|(_, id)| id);
        description.models = named.chain(plan.listed("models").filter_map(Node::as_str)).map(shown).collect();
        let tools = request.tools.all.iter().map(|tool| entry(Some(identity(tool)), tool.node));
        let servers = request.body.mcp_servers.into_iter().flat_map(Node::items);
        description.tools = tools.chain(servers.map(|server| entry(server.str("name"), server))).collect();
    });
    description
}

fn entry(name: Option<&str>, value: Node) -> PlanEntry {
    const OMITTED: [&str; 5] = ["name", "description", "input_schema", "input_examples", "authorization_token"];
    PlanEntry { name: shown(name.unwrap_or_default()), json: copy_without(value, &OMITTED) }
}

fn shown(text: &str) -> String {
    redact(text).into_owned()
}
