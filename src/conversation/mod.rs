//! The one model of an exchange that every rule reads: merged turns, the tools in effect, and each call with its
//! result and state. It is built once per exchange.

mod api_path;
mod body;
mod calls;
pub mod domains;
mod envelope;
mod features;
mod fingerprint;
mod history;
mod link;
mod pairing;
mod replay;
mod reply;
pub mod schema;
mod servers;
mod settings;
mod tools;
mod turns;
mod waiting;

pub use body::Body;
pub use calls::{Answer, Call, CallState, Fit};
pub use envelope::{Assumptions, Envelope};
pub use fingerprint::Fingerprint;
pub use history::{Earlier, History, Returned};
pub use replay::Replay;
pub use reply::Reply;
pub use servers::MCP_SERVERS_READ;
pub use tools::{Tool, Tools};
pub use turns::{Block, Message, Role, Turn};

use crate::catalog::BlockKind;
use crate::formats::{Exchange, Response, Subject};
use crate::syntax::Node;

#[derive(Default)]
pub struct Conversation<'a> {
    /// How much of a request the input shows; none for a response alone.
    pub subject: Option<Subject<'a>>,
    pub body: Body<'a>,
    pub envelope: Envelope<'a>,
    pub tools: Tools<'a>,
    /// The request's messages, as written.
    pub messages: Vec<Message<'a>>,
    /// The request's messages merged by role, then the reply as a turn of its own.
    pub turns: Vec<Turn>,
    /// The blocks of every turn, the reply's last.
    pub blocks: Vec<Block<'a>>,
    pub calls: Vec<Call<'a>>,
    /// Every result block, client or server, with the call that it answers.
    pub answers: Vec<Answer<'a>>,
    /// The message that the API returned.
    pub reply: Option<Reply<'a>>,
    pub response: Response<'a>,
    /// The assistant turns that send back an earlier response of the same input.
    pub replays: Vec<Replay<'a>>,
    /// The earlier response that this request goes on from: on a thread, or as its last assistant turn.
    pub earlier: Option<&'a Earlier>,
    /// The response to an earlier request that continued the same point of this thread.
    pub thread_rival: Option<&'a Earlier>,
    /// A bit for each [`BlockKind`] in `blocks`.
    kinds: u64,
    has_server_parts: bool,
}

impl<'a> Conversation<'a> {
    pub fn new(exchange: &Exchange<'a>, assumptions: &'a Assumptions, history: &'a History) -> Self {
        let mut conversation = Self { response: exchange.response, ..Self::default() };
        if let Some(request) = exchange.request {
            conversation.subject = Some(request.subject);
            conversation.body.read(request.subject);
            conversation.envelope = Envelope::read(request, &conversation.body, assumptions);
            conversation.read_messages(request.subject);
        }
        conversation.reply = exchange.response.message.map(Reply::read);
        conversation.read_reply();
        conversation.tools = Tools::in_effect(&conversation);
        conversation.pair_calls();
        conversation.has_server_parts = conversation.find_server_parts();
        history.link(&mut conversation);
        conversation
    }

    /// Whether the input shows a request that is about to be sent as it stands, or was.
    pub fn is_whole_request(&self) -> bool {
        matches!(self.subject, Some(Subject::Body(_) | Subject::Planned(_)))
    }

    pub fn is_plan(&self) -> bool {
        matches!(self.subject, Some(Subject::Planned(_)))
    }

    /// Whether the request goes on with a thread, and so holds only the new messages and no tools.
    pub fn continues_thread(&self) -> bool {
        self.body.thread.and_then(Node::tag) == Some("continue")
    }

    /// Whether there may be turns before the first one shown.
    pub fn starts_midway(&self) -> bool {
        !matches!(
            self.subject,
            Some(Subject::Body(_) | Subject::Planned(_) | Subject::Fields(_) | Subject::Messages(_))
        ) || self.continues_thread()
            || self.body.thread.is_some_and(|thread| thread.is_partial() && thread.tag().is_none())
    }

    /// Whether any turn is elided, cut off or malformed, so that a block may be there unseen.
    pub fn has_holes(&self) -> bool {
        self.turns.iter().any(|turn| turn.has_holes)
    }

    /// Whether anything in the exchange is run by the API, or speaks of something that was.
    pub fn involves_server_tools(&self) -> bool {
        self.has_server_parts
    }

    fn find_server_parts(&self) -> bool {
        let is_telling = |block: &Block| match block.kind {
            BlockKind::Text => block.role == Role::Assistant && block.node.get("citations").is_some(),
            kind => block.is_servers() || kind == BlockKind::ContainerUpload,
        };
        self.tools.all.iter().any(|tool| tool.is_server() || tool.allowed_callers.is_some())
            || self.body.container.is_some()
            || self.continues_thread()
            || matches!(self.subject, Some(Subject::CallInput(_)))
            || self.calls.iter().any(|call| call.from_code)
            || self.blocks.iter().any(is_telling)
    }

    pub fn has(&self, kind: BlockKind) -> bool {
        self.kinds & 1 << kind as u8 != 0
    }

    /// The blocks of one kind, in the request and the reply. It costs nothing when there are none.
    pub fn blocks_of(&self, kind: BlockKind) -> impl Iterator<Item = &Block<'a>> {
        let candidates = if self.has(kind) { &self.blocks[..] } else { &[] };
        candidates.iter().filter(move |block| block.kind == kind)
    }

    pub fn blocks_in(&self, turn: &Turn) -> &[Block<'a>] {
        &self.blocks[turn.blocks.start as usize..turn.blocks.end as usize]
    }

    pub fn messages_in(&self, turn: &Turn) -> &[Message<'a>] {
        &self.messages[turn.messages.start as usize..turn.messages.end as usize]
    }

    pub fn turn_of(&self, block: &Block) -> &Turn {
        &self.turns[block.turn as usize]
    }

    /// The turns of the request, without the reply.
    pub fn sent_turns(&self) -> &[Turn] {
        &self.turns[..self.turns.len() - usize::from(self.reply.is_some())]
    }

    pub fn sent_blocks(&self) -> &[Block<'a>] {
        &self.blocks[..self.sent_turns().last().map_or(0, |turn| turn.blocks.end as usize)]
    }
}
