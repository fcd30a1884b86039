use rustc_hash::FxHashMap;

use crate::rules::prelude::*;

rule! {
    code: "mcp-entry-overridden",
    level: Info,
    summary: "An MCP server's entry overrides an earlier one of the same name",
    why: "A client reads its files in order, and the later entry replaces the earlier whole. Within one file that \
          is a warning.",
    help: "Rename or remove one of them, unless the override is meant.",
    sources: [Klaudia],
    check: McpConfig(check),
}

fn check(config: &McpConfig, out: &mut Reporter) {
    let names = config.names();
    let mut latest = FxHashMap::default();
    for (position, &(name, file)) in names.iter().enumerate() {
        let overridden = latest.insert(name.digest(), position).filter(|_| file.is_none());
        match overridden.map(|position| names[position]) {
            Some((_, Some(file))) => _ = report!(out, name, "this `{name}` overrides the one in {file}"),
            Some((earlier, None)) => {
                report!(out, name, "this `{name}` overrides another in the same file")
                    .level(Level::Warning)
                    .related(earlier, "this one is ignored");
            }
            None => {}
        }
    }
}

examples! {
    fails: [r#"{ "mcpServers": { "fares": { "command": "a" }, "fares": { "command": "b" } } }"#],
    passes: [json!({ "mcpServers": { "fares": { "command": "npx", "args": ["fares-mcp"] } } })],
}
