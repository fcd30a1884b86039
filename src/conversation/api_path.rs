//! Places as the API's errors name them, such as `messages.1.content.0`. They count merged messages.

use super::Conversation;
use crate::formats::Subject;
use crate::syntax::{Node, Step};

impl<'a> Conversation<'a> {
    pub fn api_path(&self, node: Node<'a>) -> Option<String> {
        let (root, prefix) = match self.subject? {
            Subject::Messages(messages) => (messages, Some(Step::Key("messages"))),
            Subject::Tools(tools) => (tools, Some(Step::Key("tools"))),
            _ => (self.body.node?, None),
        };
        let mut steps: Vec<_> = prefix.into_iter().chain(node.path_from(root).map(|(step, _)| step)).collect();
        if let [Step::Key("messages"), Step::Index(position), rest @ ..] = &mut steps[..] {
            let message = self.messages.get(*position)?;
            *position = message.turn as usize;
            if let [Step::Key("content"), Step::Index(block), ..] = rest {
                *block += (message.first_block - self.turns[*position].blocks.start) as usize;
            }
        }
        (root.contains(node) && !steps.is_empty()).then(|| Step::join(&steps, '.'))
    }

    /// The deepest node that the path reaches. The API's paths also name the variant of each union, which is no key.
    pub fn node_at_api_path(&self, path: &str) -> Option<Node<'a>> {
        let steps: Vec<_> = path.split('.').collect();
        let (start, rest) = match steps[..] {
            ["messages", turn, ref rest @ ..] => self.start_in_turn(turn, rest)?,
            ["tools", ref rest @ ..] => (self.body.tools?, rest),
            [field, ref rest @ ..] => (self.body.node?.member(field)?, rest),
            [] => return None,
        };
        let mut has_named_variant = false;
        Some(rest.iter().fold(start, |node, step| {
            let is_variant = !has_named_variant && node.tag() == Some(step);
            has_named_variant = is_variant;
            let item = step.parse().ok().and_then(|index| node.items().nth(index));
            item.or_else(|| node.member(step)).filter(|_| !is_variant).unwrap_or(node)
        }))
    }

    fn start_in_turn<'p>(&self, turn: &str, rest: &'p [&'p str]) -> Option<(Node<'a>, &'p [&'p str])> {
        let turn = self.sent_turns().get(turn.parse::<usize>().ok()?)?;
        if let ["content", block, rest @ ..] = rest
            && let Some(block) = block.parse::<usize>().ok().and_then(|block| self.blocks_in(turn).get(block))
        {
            return Some((block.node, rest));
        }
        Some((self.messages_in(turn).first()?.node, rest))
    }
}
