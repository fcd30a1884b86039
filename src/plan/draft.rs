//! Drafts a plan from traffic. It takes only what a plan governs, and leaves every decision to the user.

use rustc_hash::FxHashMap;

use super::excise::{array, copy_without, object, quoted};
use super::{Activation, Plan, identity, is_same_model};
use crate::catalog::Platform;
use crate::conversation::{Assumptions, Conversation, History};
use crate::formats::{self, Exchange, Problem, Sink};
use crate::report::InputKind;
use crate::syntax::{Buffer, Node, Tree, digest_text};

const MAX_TOKENS: i64 = 4096;
const MAX_PAUSE_TURNS: &str = "5";

/// A plan as compact JSON.
pub fn draft(capture: &str) -> Result<String, String> {
    let mut draft = Draft::default();
    formats::read(&Buffer::input(capture.trim_start_matches('\u{feff}')), &mut draft);
    match draft.damage.take() {
        Some(damage) => Err(format!("the capture cannot be read in full: {damage}")),
        None if draft.models.is_empty() => Err("the capture shows no whole request".to_owned()),
        None => Ok(draft.finish()),
    }
}

/// JSON texts by name, in the order met. The first under a name stays.
#[derive(Default)]
struct Entries {
    texts: Vec<String>,
    positions: FxHashMap<u64, usize>,
}

impl Entries {
    fn add(&mut self, name: &str, text: &dyn Fn() -> String) {
        if *self.positions.entry(digest_text(name)).or_insert(self.texts.len()) == self.texts.len() {
            self.texts.push(text());
        }
    }
}

#[derive(Default)]
struct Draft {
    models: Vec<String>,
    max_tokens: Option<i64>,
    platform: Option<Platform>,
    tools: Entries,
    servers: Entries,
    skills: Entries,
    betas: Entries,
    damage: Option<String>,
}

impl Sink for Draft {
    fn recognise(&mut self, _: InputKind) {}

    fn exchange(&mut self, exchange: &Exchange) {
        let (assumptions, history) = (Assumptions::default(), History::default());
        let conversation = Conversation::new(exchange, &assumptions, &history);
        if conversation.is_whole_request() {
            self.add_settings(&conversation);
            self.add_tools(&conversation);
        }
    }

    fn problem(&mut self, problem: Problem) {
        if problem.kind != formats::ProblemKind::Elided {
            self.damage.get_or_insert(problem.message);
        }
    }
}

impl Draft {
    fn add_settings(&mut self, conversation: &Conversation) {
        let Conversation { body, envelope, .. } = conversation;
        let fallbacks = body.fallbacks.into_iter().flat_map(Node::items).filter_map(|fallback| fallback.str("model"));
        for model in envelope.model_id.into_iter().chain(fallbacks) {
            self.add_model(model);
        }
        self.max_tokens = self.max_tokens.max(body.max_tokens.and_then(Node::as_integer));
        self.platform = self.platform.or(envelope.platform);
        for (name, _) in &envelope.betas {
            self.betas.add(name, &|| quoted(name));
        }
    }

    fn add_model(&mut self, model: &str) {
        let has_room = self.models.len() <= crate::catalog::shapes::plan::MAX_MODELS as usize;
        if has_room && !self.models.iter().any(|known| is_same_model(known, model)) {
            self.models.push(model.to_owned());
        }
    }

    fn add_tools(&mut self, conversation: &Conversation) {
        let Conversation { body, envelope, tools, .. } = conversation;
        for tool in &tools.all {
            self.tools.add(identity(tool), &|| copy_without(tool.node, &["cache_control", "input_examples"]));
            let needed = tool.version.and_then(|version| version.beta.first());
            if let Some(beta) = needed.filter(|_| !envelope.headers_known) {
                self.betas.add(beta, &|| quoted(beta));
            }
        }
        for server in body.mcp_servers.into_iter().flat_map(Node::items) {
            self.servers
                .add(server.str("name").unwrap_or_default(), &|| copy_without(server, &["authorization_token"]));
        }
        for skill in body.container.into_iter().flat_map(|container| container.list("skills")) {
            self.skills.add(skill.str("skill_id").unwrap_or_default(), &|| copy_without(skill, &[]));
        }
    }

    fn finish(self) -> String {
        let models: Vec<_> = self.models.iter().map(|model| quoted(model)).collect();
        let skills = array(&self.skills.texts);
        let request = object(&[
            ("model", &models[0]),
            ("max_tokens", &self.max_tokens.unwrap_or(MAX_TOKENS).to_string()),
            ("betas", &array(&self.betas.texts)),
            ("tools", &array(&self.tools.texts)),
            ("mcp_servers", &array(&self.servers.texts)),
            ("container", &if self.skills.texts.is_empty() { String::new() } else { object(&[("skills", &skills)]) }),
        ]);
        let (activation, runs_code) = fit(&request);
        let keep_container = if runs_code { "true" } else { "" };
        let continuation = object(&[
            ("max_pause_turns", MAX_PAUSE_TURNS),
            ("resend_tools", "true"),
            ("keep_container", keep_container),
        ]);
        object(&[
            ("schema_version", "1"),
            ("activation", &quoted(activation)),
            ("platform", &self.platform.map(|platform| quoted(platform.name())).unwrap_or_default()),
            ("request", &request),
            ("governance", &object(&[("models", &array(&models[1..])), ("continuation", &continuation)])),
        ])
    }
}

/// The activation that fits a request, and whether the request runs code.
fn fit(request: &str) -> (&'static str, bool) {
    let text = object(&[("request", request)]);
    let buffer = Buffer::input(&text);
    let tree = Tree::parse(&buffer);
    let mut fit = (Activation::MIX.id, false);
    Plan { root: tree.root(), is_trace: false }.with_request(&Assumptions::default(), None, &mut |conversation| {
        fit = (Activation::fitting(conversation).unwrap_or(Activation::MIX).id, conversation.tools.run_code());
    });
    fit
}
