//! The top-level fields of a request, found in one pass.

use crate::formats::Subject;
use crate::syntax::{Node, same};

macro_rules! body {
    ($($field:ident),*) => {
        /// Null counts as absent.
        #[derive(Default)]
        pub struct Body<'a> {
            /// The body itself, if the input shows one or a part of one.
            pub node: Option<Node<'a>>,
            $(pub $field: Option<Node<'a>>,)*
        }

        impl<'a> Body<'a> {
            fn set(&mut self, key: &str, value: Option<Node<'a>>) {
                match key {
                    $(_ if same(key, stringify!($field)) => self.$field = value,)*
                    _ => {}
                }
            }
        }
    };
}

body! {
    model, messages, max_tokens, tools, stream, system, tool_choice, thinking, temperature, top_p, top_k,
    output_config, output_format, container, mcp_servers, cache_control, context_management, compaction, thread,
    resumption, server_timeout_minutes, fallbacks, fallback_credit_token, speed, diagnostics, betas, anthropic_beta,
    anthropic_version, stop_sequences
}

impl<'a> Body<'a> {
    pub(super) fn read(&mut self, subject: Subject<'a>) {
        match subject {
            Subject::Body(node) | Subject::Planned(node) | Subject::Fields(node) => {
                self.node = Some(node);
                for (key, value) in node.members() {
                    self.set(key.name(), Some(value).filter(|value| !value.is_null()));
                }
            }
            Subject::Messages(node) => self.messages = Some(node),
            Subject::Tools(node) => self.tools = Some(node),
            _ => {}
        }
    }

    /// Whether the text leaves out fields of the body, so that an absent one may have been there.
    pub fn is_partial(&self) -> bool {
        self.node.is_none_or(Node::is_partial)
    }

    /// The id of the container to reuse, in either of its spellings.
    pub fn container_id(&self) -> Option<Node<'a>> {
        self.container.and_then(|container| if container.is_object() { container.get("id") } else { Some(container) })
    }
}
