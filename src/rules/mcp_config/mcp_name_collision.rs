use rustc_hash::FxHashMap;

use crate::plan::tool_name_prefix;
use crate::rules::prelude::*;
use crate::syntax::digest_text;

rule! {
    code: "mcp-name-collision",
    level: Warning,
    summary: "Two MCP servers have one name once it is rewritten for the API",
    why: "A client writes `_` for each character that a tool name may not have. Tools of the two servers can then \
          get one name, which the API refuses.",
    help: "Rename one of them, using only letters, digits, `-` and `_`.",
    sources: [DefineTools, Klaudia],
    check: McpConfig(check),
}

fn check(config: &McpConfig, out: &mut Reporter) {
    let names = config.names();
    let mut first_by_prefix = FxHashMap::default();
    for (position, &(name, file)) in names.iter().enumerate() {
        let prefix = tool_name_prefix(name.text());
        let (rival, rival_file) = names[*first_by_prefix.entry(digest_text(&prefix)).or_insert(position)];
        if file.is_none() && rival.as_str() != name.as_str() {
            let whence = rival_file.map(|file| format!(" in {file}")).unwrap_or_default();
            report!(out, name, "the tools of `{name}` and of `{rival}`{whence} are all named `{prefix}…`");
        }
    }
}

examples! {
    fails: [json!({ "mcpServers": { "fares.eu": { "command": "a" }, "fares eu": { "command": "b" } } })],
    passes: [json!({ "mcpServers": { "fares.eu": { "command": "a" }, "fares-eu": { "command": "b" } } })],
}
