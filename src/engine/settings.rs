//! Options, checked and put in the form that the engine uses. Many sessions can share them.

use std::rc::Rc;

use crate::conversation::Assumptions;
use crate::options::{Ignore, Options, RuleSetting, is_binding, platform_named, rule_to_set};
use crate::report::Report;
use crate::rules::{Finding, Level, Rule};

#[derive(Default)]
pub struct Settings {
    pub assumptions: Assumptions,
    pub without_ranges: bool,
    pub excerpts: bool,
    pub filename: String,
    /// The JSON of the plan to hold traffic to, and the report on that plan.
    pub(super) plan: Option<String>,
    pub(super) plan_report: Option<Report>,
    pub(super) earlier_mcp_configs: Vec<(String, String)>,
    ignore: Vec<Ignore>,
    /// No level means off.
    levels: Vec<(&'static Rule, Option<Level>)>,
}

impl Settings {
    pub fn new(options: &Options) -> Result<Rc<Self>, String> {
        let assumptions = Assumptions {
            betas: options.betas.clone(),
            api_version: options.api_version.clone(),
            platform: options.platform.as_deref().map(platform_named).transpose()?,
        };
        let levels = options.rules.iter().map(|(code, &setting)| level_for(code, setting)).collect::<Result<_, _>>()?;
        let &Options { without_ranges, excerpts, .. } = options;
        let filename = options.filename.clone().unwrap_or_default();
        let validate = |text| {
            let (platform, api_version) = (options.platform.clone(), options.api_version.clone());
            crate::check(text, &Options { platform, api_version, ..Options::default() }).ok()
        };
        Ok(Rc::new(Self {
            assumptions,
            without_ranges,
            excerpts,
            filename,
            plan: options.plan.as_deref().and_then(crate::plan::json_of),
            plan_report: options.plan.as_deref().and_then(validate),
            earlier_mcp_configs: options.earlier_mcp_configs.clone(),
            ignore: options.ignore.clone(),
            levels,
        }))
    }

    /// The level to report a finding at; none if it is silenced.
    pub(crate) fn level_of(&self, finding: &Finding) -> Option<Level> {
        if is_binding(finding.rule, finding.level) {
            return Some(finding.level);
        }
        if self.ignore.iter().any(|ignore| ignore.covers(finding)) {
            return None;
        }
        let set = self.levels.iter().find(|(rule, _)| rule.code == finding.rule.code);
        set.map_or(Some(finding.level), |&(_, level)| level)
    }
}

fn level_for(code: &str, setting: RuleSetting) -> Result<(&'static Rule, Option<Level>), String> {
    let level = match setting {
        RuleSetting::Off => None,
        RuleSetting::Info => Some(Level::Info),
        RuleSetting::Warning => Some(Level::Warning),
        RuleSetting::Error => Some(Level::Error),
    };
    Ok((rule_to_set(code, setting)?, level))
}
