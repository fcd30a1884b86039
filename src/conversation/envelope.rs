//! Where a request goes, and under which headers.

use super::Body;
use crate::catalog::{self, Model, Platform};
use crate::formats::{Request, Subject};
use crate::syntax::Node;

/// What the user says of requests that do not show it themselves.
#[derive(Clone, Default)]
pub struct Assumptions {
    pub betas: Option<Vec<String>>,
    pub api_version: Option<String>,
    pub platform: Option<Platform>,
}

#[derive(Default)]
pub struct Envelope<'a> {
    /// From the body or, on Bedrock and Vertex, the URL.
    pub model_id: Option<&'a str>,
    pub model_node: Option<Node<'a>>,
    pub model: Option<&'static Model>,
    /// None for a gateway, or when nothing shows it.
    pub platform: Option<Platform>,
    pub api_version: Option<&'a str>,
    pub version_header: Option<Node<'a>>,
    /// Each beta value, with the string that holds it unless it was assumed.
    pub betas: Vec<(&'a str, Option<Node<'a>>)>,
    /// Whether `betas` is all that was sent.
    pub headers_known: bool,
    pub headers: Option<Node<'a>>,
    pub url: Option<Node<'a>>,
    pub on_wire: bool,
    pub in_batch: bool,
    /// The request goes to the token counting endpoint.
    pub counts_tokens: bool,
}

impl<'a> Envelope<'a> {
    pub(super) fn read(request: &Request<'a>, body: &Body<'a>, assumptions: &'a Assumptions) -> Self {
        let url = request.url.and_then(Node::as_str);
        let model_id = body.model.and_then(Node::as_str).or_else(|| url.and_then(model_in_url));
        let mut envelope = Self {
            model_id,
            model_node: body.model.or(model_id.and(request.url)),
            model: model_id.and_then(catalog::model),
            platform: url.and_then(Platform::from_url).or(assumptions.platform).or_else(|| platform_in_body(body)),
            api_version: request.headers.version.and_then(Node::as_str).or(assumptions.api_version.as_deref()),
            version_header: request.headers.version,
            headers: request.headers.node,
            url: request.url,
            on_wire: request.on_wire,
            in_batch: request.in_batch,
            counts_tokens: url.is_some_and(|url| url.contains("count_tokens") || url.contains("count-tokens")),
            ..Self::default()
        };
        envelope.read_betas(request, body, assumptions);
        envelope
    }

    /// Whether any one of these beta values was sent; none if the input does not tell.
    pub fn has_beta(&self, any_of: &[&str]) -> Option<bool> {
        let is_sent = self.betas.iter().any(|(name, _)| any_of.contains(name));
        (is_sent || self.headers_known).then_some(is_sent)
    }

    fn read_betas(&mut self, request: &Request<'a>, body: &Body<'a>, assumptions: &'a Assumptions) {
        let lists = [body.betas, body.anthropic_beta];
        let in_body = lists.iter().flatten().flat_map(|list| list.items().chain([*list]));
        let mut is_partial = request.headers.node.is_some_and(Node::is_partial);
        for value in request.headers.betas.iter().copied().chain(in_body) {
            is_partial |= value.is_partial();
            let names = value.text().split(',').map(str::trim_ascii);
            self.betas.extend(names.filter(|name| !name.is_empty()).map(|name| (name, Some(value))));
        }
        let is_shown = request.headers.version.is_some()
            || !request.headers.betas.is_empty()
            || lists.iter().any(Option::is_some)
            || matches!(request.subject, Subject::Planned(_));
        self.headers_known = is_shown && !is_partial;
        if let Some(assumed) = assumptions.betas.as_ref().filter(|_| !self.headers_known) {
            self.betas.extend(assumed.iter().map(|name| (name.as_str(), None)));
            self.headers_known = true;
        }
    }
}

/// Bedrock has `/model/ID/invoke`, and Vertex `/models/ID:rawPredict`.
fn model_in_url(url: &str) -> Option<&str> {
    let mut segments = url.split('/').skip_while(|segment| !matches!(*segment, "model" | "models"));
    let (marker, id) = segments.next().zip(segments.next())?;
    if marker == "models" { id.split(':').next() } else { Some(id) }
}

fn platform_in_body(body: &Body) -> Option<Platform> {
    match body.anthropic_version?.as_str()?.split('-').next()? {
        "bedrock" => Some(Platform::Bedrock),
        "vertex" => Some(Platform::Vertex),
        _ => None,
    }
}
