//! Options, checked and put in the form that the engine uses.

use crate::conversation::Assumptions;
use crate::options::{Ignore, Options, RuleSetting, is_binding, platform_named, rule_to_set};
use crate::rules::{Finding, Level, Rule};

#[derive(Default)]
pub(super) struct Settings {
    pub assumptions: Assumptions,
    pub without_ranges: bool,
    pub excerpts: bool,
    pub filename: String,
    ignore: Vec<Ignore>,
    /// No level means off.
    levels: Vec<(&'static Rule, Option<Level>)>,
}

impl Settings {
    pub fn new(options: &Options) -> Result<Self, String> {
        let assumptions = Assumptions {
            betas: options.betas.clone(),
            api_version: options.api_version.clone(),
            platform: options.platform.as_deref().map(platform_named).transpose()?,
        };
        let levels = options.rules.iter().map(|(code, &setting)| level_for(code, setting)).collect::<Result<_, _>>()?;
        let &Options { without_ranges, excerpts, .. } = options;
        let filename = options.filename.clone().unwrap_or_default();
        Ok(Self { assumptions, without_ranges, excerpts, filename, ignore: options.ignore.clone(), levels })
    }

    /// The level to report a finding at; none if it is silenced.
    pub fn level_of(&self, finding: &Finding) -> Option<Level> {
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
