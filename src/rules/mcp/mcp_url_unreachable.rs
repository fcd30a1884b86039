use crate::conversation::domains::{Address, is_under};
use crate::rules::prelude::*;

rule! {
    code: "mcp-url-unreachable",
    level: Error,
    summary: "An MCP server's URL is not public HTTPS",
    why: "Anthropic's servers make the connection, so the URL must start with `https://`. A local or private host is a \
          warning: the request is well formed, but the connection will fail.",
    help: "Publish the server over HTTPS, or connect to it yourself and offer its tools as client tools.",
    sources: [McpConnector],
    check: Conversation(check),
}

fn check(conversation: &Conversation, out: &mut Reporter) {
    for url in conversation.mcp_servers().filter_map(|server| server.get("url")) {
        let Some(address) = url.as_str().map(Address::of) else { continue };
        if !address.scheme.is_some_and(|scheme| scheme.eq_ignore_ascii_case("https")) {
            report!(out, url, "the server's URL does not start with `https://`");
        } else if is_private(address.host) {
            report!(out, url, "the API cannot reach the private host `{}`", address.host).level(advisory(conversation));
        }
    }
}

fn is_private(host: &str) -> bool {
    let mut labels = host.split('.').map(|label| label.parse::<u8>().ok());
    match [labels.next(), labels.next(), labels.next(), labels.next(), labels.next()].map(Option::flatten) {
        [Some(first), Some(second), Some(_), Some(_), None] => {
            matches!((first, second), (0 | 10 | 127, _) | (192, 168) | (172, 16..=31) | (169, 254))
        }
        _ => host == "[::1]" || ["localhost", "local", "internal"].iter().any(|domain| is_under(host, domain)),
    }
}

examples! {
    fails: [
        request(json!({ "mcp_servers": [with(mcp_server("fares"), json!({ "url": "http://example.com/mcp" }))] })),
        request(json!({ "mcp_servers": [with(mcp_server("fares"), json!({ "url": "https://localhost:3000/mcp" }))] })),
    ],
    passes: [request(json!({ "mcp_servers": [mcp_server("fares")] }))],
}
