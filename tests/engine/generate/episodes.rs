//! The ways in which an assistant can answer one question, and in which a request can end.

use turnlint::rules::examples::*;

#[derive(Debug, Clone, Copy)]
pub enum Episode {
    Text,
    ClientCalls,
    ParallelSearches,
    Fetch,
    Shell,
    FilteredSearch,
    Programmatic,
    Mixed,
    Paused,
    Advisor,
    ToolSearch,
    Mcp,
}

#[derive(Debug, Clone, Copy)]
pub enum Ending {
    Question,
    Paused,
    Mixed,
    Programmatic,
}

pub const EPISODES: &[Episode] = {
    use Episode::*;
    &[
        Text,
        ClientCalls,
        ParallelSearches,
        Fetch,
        Shell,
        FilteredSearch,
        Programmatic,
        Mixed,
        Paused,
        Advisor,
        ToolSearch,
        Mcp,
    ]
};
pub const ENDINGS: &[Ending] = &[Ending::Question, Ending::Paused, Ending::Mixed, Ending::Programmatic];

/// The flag of each episode says whether it opens with thinking.
pub fn build(episodes: &[(Episode, bool)], ending: Ending) -> Value {
    let mut messages = Vec::new();
    for (number, &(episode, thinks)) in episodes.iter().enumerate() {
        messages.push(question(number));
        let mut answer = episode.messages(&Ids::of(number));
        if thinks {
            answer[0]["content"].as_array_mut().unwrap().insert(0, thinking(&format!("sig{number}")));
        }
        messages.extend(answer);
    }
    messages.push(question(episodes.len()));
    messages.extend(ending.messages(&Ids::of(episodes.len())));
    in_container(request(json!({
        "betas": ["advisor-tool-2026-03-01", "mcp-client-2025-11-20"],
        "thinking": { "type": "adaptive" },
        "mcp_servers": [mcp_server("times")],
        "tools": [
            with(tool("web_search_20260209"), json!({ "allowed_domains": ["example.com"] })),
            with(fetch_tool(), json!({ "max_uses": 20 })),
            code_tool(),
            advisor_tool("claude-opus-5"),
            tool("tool_search_tool_bm25"),
            mcp_toolset("times"),
            client_tool(),
            with(programmatic_tool(), json!({ "name": "get_stock" })),
            with(deferred_tool(), json!({ "name": "book_seat" })),
        ],
        "messages": messages,
    })))
}

fn question(number: usize) -> Value {
    user([text(&format!("Question {number} on the ferry ⛴ at {PAGE}?"))])
}

struct Ids {
    server: [String; 2],
    client: [String; 2],
}

impl Ids {
    fn of(number: usize) -> Self {
        let pair = |prefix: &str| ["a", "b"].map(|letter| format!("{prefix}_{number}{letter}"));
        Self { server: pair("srvtoolu"), client: pair("toolu") }
    }
}

fn stock_call(id: &str, run: &str) -> Value {
    from_code(with(client_call(id), json!({ "name": "get_stock" })), run)
}

impl Episode {
    fn messages(self, ids: &Ids) -> Vec<Value> {
        let Ids { server: [first, second], client: [one, other] } = ids;
        let answer = || text("At 07:15.");
        let in_one_message = |blocks: &[Value]| vec![assistant([blocks, &[answer()]].concat())];
        match self {
            Self::Text => in_one_message(&[]),
            Self::ClientCalls => vec![
                assistant([text("Looking."), client_call(one), client_call(other)]),
                user([client_result(other), client_result(one)]),
                assistant([answer()]),
            ],
            Self::ParallelSearches => in_one_message(&[
                search_call(first),
                search_call(second),
                server_error(second, "web_search_tool_result", "unavailable"),
                search_result(first),
                cited_text(),
            ]),
            Self::Fetch => in_one_message(&[fetch_call(first, PAGE), fetch_result(first, PAGE)]),
            Self::Shell => {
                let run = with(code_result(first)["content"].take(), json!({ "type": "bash_code_execution_result" }));
                let call = server_call(first, "bash_code_execution", json!({ "command": "date" }));
                in_one_message(&[call, server_result(first, "bash_code_execution_tool_result", run)])
            }
            Self::FilteredSearch => in_one_message(&[
                code_call(first),
                from_code(search_call(second), first),
                from_code(search_result(second), first),
                code_result(first),
            ]),
            Self::Programmatic => vec![
                assistant([code_call(first), stock_call(one, first)]),
                user([client_result(one)]),
                assistant([stock_call(other, first)]),
                user([client_result(other)]),
                assistant([code_result(first), answer()]),
            ],
            Self::Mixed => vec![
                assistant([fetch_call(first, PAGE), client_call(one)]),
                user([client_result(one)]),
                assistant([fetch_result(first, PAGE), answer()]),
            ],
            Self::Paused => {
                vec![assistant([text("Searching."), search_call(first)]), assistant([search_result(first), answer()])]
            }
            Self::Advisor => in_one_message(&[advisor_call(first), advice(first)]),
            Self::ToolSearch => in_one_message(&tool_search(first, "book_seat")),
            Self::Mcp => {
                let id = first.replace("srv", "mcp");
                let call =
                    json!({ "type": "mcp_tool_use", "id": id, "name": "next", "server_name": "times", "input": {} });
                in_one_message(&[call, server_result(&id, "mcp_tool_result", json!([text("07:15")]))])
            }
        }
    }
}

impl Ending {
    fn messages(self, ids: &Ids) -> Vec<Value> {
        let Ids { server: [server, _], client: [client, _] } = ids;
        match self {
            Self::Question => vec![],
            Self::Paused => vec![assistant([text("Fetching."), fetch_call(server, PAGE)])],
            Self::Mixed => {
                vec![assistant([fetch_call(server, PAGE), client_call(client)]), user([client_result(client)])]
            }
            Self::Programmatic => {
                vec![assistant([code_call(server), stock_call(client, server)]), user([client_result(client)])]
            }
        }
    }
}
