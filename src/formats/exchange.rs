//! What every reader yields.

use super::stream::Stream;
use crate::syntax::Node;

/// A request, a response, or both.
#[derive(Clone, Copy, Default)]
pub struct Exchange<'a> {
    pub request: Option<&'a Request<'a>>,
    pub response: Response<'a>,
}

pub struct Request<'a> {
    pub subject: Subject<'a>,
    pub url: Option<Node<'a>>,
    pub headers: Headers<'a>,
    /// The body is as it went over HTTP, not as it was handed to an SDK.
    pub on_wire: bool,
    /// The body is one item of a Message Batch.
    pub in_batch: bool,
}

impl<'a> Request<'a> {
    pub fn bare(subject: Subject<'a>) -> Self {
        Self { subject, url: None, headers: Headers::default(), on_wire: false, in_batch: false }
    }
}

/// How much of a request the input shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject<'a> {
    /// A whole request body.
    Body(Node<'a>),
    /// A plan's request: a whole body but for `messages`, and with no `betas` meaning none.
    Planned(Node<'a>),
    /// An object with some of a body's fields. Nothing follows from the absence of others.
    Fields(Node<'a>),
    /// A conversation from its start. It may go on.
    Messages(Node<'a>),
    Message(Node<'a>),
    Blocks(Node<'a>),
    Block(Node<'a>),
    Tools(Node<'a>),
    Tool(Node<'a>),
    /// The `input` of a web search or web fetch call.
    CallInput(Node<'a>),
}

impl<'a> Subject<'a> {
    pub fn node(self) -> Node<'a> {
        match self {
            Self::Body(node)
            | Self::Planned(node)
            | Self::Fields(node)
            | Self::Messages(node)
            | Self::Message(node)
            | Self::Blocks(node)
            | Self::Block(node)
            | Self::Tools(node)
            | Self::Tool(node)
            | Self::CallInput(node) => node,
        }
    }
}

/// The request headers that bear on a verdict.
#[derive(Default)]
pub struct Headers<'a> {
    pub node: Option<Node<'a>>,
    /// The value of `anthropic-version`.
    pub version: Option<Node<'a>>,
    /// Each value of `anthropic-beta`: a string of names separated by commas.
    pub betas: Vec<Node<'a>>,
}

/// All empty when the input shows no response.
#[derive(Clone, Copy, Default)]
pub struct Response<'a> {
    pub status: Option<u16>,
    /// The message, assembled if it was streamed.
    pub message: Option<Node<'a>>,
    /// The API's error: an object with `message` and maybe `type`.
    pub error: Option<Node<'a>>,
    pub stream: Option<&'a Stream<'a>>,
}
