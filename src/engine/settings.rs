//! Options, checked and put in the form that the engine uses.

use crate::catalog::Platform;
use crate::conversation::Assumptions;
use crate::options::{Options, RuleSetting};
use crate::rules::{self, Basis, Finding, Level, Rule};
use crate::suggest::did_you_mean;

#[derive(Default)]
pub(super) struct Settings {
    pub assumptions: Assumptions,
    pub without_ranges: bool,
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
        Ok(Self { assumptions, without_ranges: options.without_ranges, levels })
    }

    /// The level to report a finding at; none if its rule is off.
    pub fn level_of(&self, finding: &Finding) -> Option<Level> {
        let set = self.levels.iter().find(|(rule, _)| rule.code == finding.rule.code);
        set.map_or(Some(finding.level), |&(_, level)| level)
    }
}

fn platform_named(name: &str) -> Result<Platform, String> {
    Platform::from_name(name).ok_or_else(|| {
        let names: Vec<_> = Platform::ALL.iter().map(|platform| platform.name()).collect();
        format!("unknown platform `{name}`; the platforms are {}", names.join(", "))
    })
}

fn level_for(code: &str, setting: RuleSetting) -> Result<(&'static Rule, Option<Level>), String> {
    let rule = rules::by_code(code).ok_or_else(|| {
        format!("unknown issue code `{code}`{}", did_you_mean(code, &mut rules::all().map(|it| it.code)))
    })?;
    if rule.basis != Basis::Api && rule.level == Level::Error && setting != RuleSetting::Error {
        return Err(format!("`{code}` cannot be lowered: that would pass what breaks a policy or was not checked"));
    }
    let level = match setting {
        RuleSetting::Off => None,
        RuleSetting::Info => Some(Level::Info),
        RuleSetting::Warning => Some(Level::Warning),
        RuleSetting::Error => Some(Level::Error),
    };
    Ok((rule, level))
}
