//! `turnlint.json`, and options given as JSON. Both are read strictly, since a typo could switch a plan off unseen.

mod read;

use std::collections::BTreeMap;

use serde::Serialize;

use crate::options::{Ignore, Options, RuleSetting};
use crate::report::Locator;
use crate::syntax::{Buffer, Node, Position, Tree};
use read::Mistake;

/// The contents of a turnlint.json.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(default, rename_all = "camelCase", deny_unknown_fields)]
pub struct Config {
    /// Where editors find this schema.
    #[serde(rename = "$schema", skip_serializing_if = "Option::is_none")]
    pub schema: Option<String>,
    /// A plan to hold every file to, as a path from this file's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub plan: Option<String>,
    /// The beta values sent, for requests whose headers are not shown.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub betas: Option<Vec<String>>,
    /// The `anthropic-version` sent, for requests that do not show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub api_version: Option<String>,
    /// Where requests go, for those whose URL does not show it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(not(target_arch = "wasm32"), schemars(with = "Option<crate::schema::PlatformName>"))]
    pub platform: Option<String>,
    /// The severity of each issue code named, or "off".
    #[cfg_attr(not(target_arch = "wasm32"), schemars(schema_with = "crate::schema::rule_settings"))]
    pub rules: BTreeMap<String, RuleSetting>,
    /// Findings to silence.
    pub ignore: Vec<FileIgnore>,
}

/// Silences the findings that match all of its keys.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(not(target_arch = "wasm32"), derive(schemars::JsonSchema))]
#[serde(deny_unknown_fields)]
pub struct FileIgnore {
    /// Patterns as in .gitignore, from this file's folder.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub files: Option<Vec<String>>,
    #[serde(flatten)]
    pub findings: Ignore,
}

/// An error starts with `LINE:COLUMN:`.
pub fn parse_config(text: &str) -> Result<Config, String> {
    let text = text.strip_prefix('\u{feff}').unwrap_or(text);
    let mut config = Config::default();
    read_document(text, &mut |root| config.read(root)).map_err(|Mistake { offset, message }| {
        let Position { line, column, .. } = Locator::new(text, Position::START).position(offset);
        format!("{line}:{column}: {message}")
    })?;
    Ok(config)
}

pub fn parse_options(json: &str) -> Result<Options, String> {
    let mut options = Options::default();
    read_document(json, &mut |root| read_options(&mut options, root)).map_err(|mistake| mistake.message)?;
    Ok(options)
}

fn read_document(text: &str, read: &mut dyn FnMut(Node) -> read::Result<()>) -> read::Result<()> {
    let buffer = Buffer::input(text);
    let tree = Tree::parse(&buffer);
    let broken_at = tree.error().map(|error| error.span.clone()).or(tree.first_elision()).map(|span| span.start);
    match broken_at.or((tree.rest() < text.len()).then_some(tree.rest())) {
        Some(offset) => Err(Mistake { offset, message: "this is not valid JSON".into() }),
        None => read(tree.root()),
    }
}

impl Config {
    fn read(&mut self, root: Node) -> read::Result<()> {
        read::check_keys(root, "key", &["plan", "betas", "apiVersion", "platform", "rules", "ignore", "$schema"])?;
        self.schema = read::string(root, "$schema")?;
        self.plan = read::string(root, "plan")?;
        self.betas = read::strings(root, "betas")?;
        self.api_version = read::string(root, "apiVersion")?;
        self.platform = read::platform(root)?;
        self.rules = read::rule_settings(root)?;
        for entry in read::list(root, "ignore")? {
            read::check_keys(entry, "key", &["files", "codes", "pointer"])?;
            self.ignore.push(FileIgnore { files: read::strings(entry, "files")?, findings: read::ignore(entry)? });
        }
        Ok(())
    }
}

fn read_options(options: &mut Options, root: Node) -> read::Result<()> {
    const NAMES: &[&str] =
        &["plan", "betas", "apiVersion", "platform", "filename", "rules", "ignore", "excerpts", "earlierMcpConfigs"];
    read::check_keys(root, "option", NAMES)?;
    options.plan = read::string(root, "plan")?;
    options.betas = read::strings(root, "betas")?;
    options.api_version = read::string(root, "apiVersion")?;
    options.platform = read::platform(root)?;
    options.filename = read::string(root, "filename")?;
    options.rules = read::rule_settings(root)?;
    options.excerpts = root.get("excerpts").is_some_and(Node::is_true);
    for entry in read::list(root, "ignore")? {
        read::check_keys(entry, "key", &["codes", "pointer"])?;
        options.ignore.push(read::ignore(entry)?);
    }
    for entry in read::list(root, "earlierMcpConfigs")? {
        options.earlier_mcp_configs.push(read::name_and_text(entry)?);
    }
    Ok(())
}
